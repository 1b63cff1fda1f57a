/** What `panels=` may hide. The list hands its choice on to each exercise. */
export const PANELS = {
  task: "exercises.task",
  hints: "exercises.hints",
  model: "exercises.model",
  files: "exercises.files",
};
