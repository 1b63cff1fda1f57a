// The bundler turns a style sheet into its text, for adoptStyles.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const source: string;
  export default source;
}
