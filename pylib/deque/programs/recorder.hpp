// Writes what happens to each container to standard error, for records.py, which lists the records.
//
// A container says when it adds or removes elements. It can't see a write through a reference or
// an iterator, so it compares its elements with their fingerprints the next time that it is used.

namespace both_ends {

// Where the student's code made a call, or 0 if it was the library that did.
struct Line {
  struct Tag {};
  int number;
  explicit Line(Tag, int line, const char* file) : number(std::strcmp(file, "main.cpp") ? 0 : line) {}
};
#define CALLER \
  ::both_ends::Line line = ::both_ends::Line(::both_ends::Line::Tag(), __builtin_LINE(), __builtin_FILE())

// operator[] can have no default argument, so its index brings the line.
struct Index {
  long long value;
  Line line;
  template <class Number>
  Index(const Number& index, int line = __builtin_LINE(), const char* file = __builtin_FILE())
      : value(static_cast<long long>(index)), line(Line::Tag(), line, file) {}
};

inline int current_line = 0;
inline int containers_at_work = 0;  // While one is, any new container is one of its elements.
inline bool is_reading = false;     // A label may run the student's code, which mustn't be recorded.

struct AtWork {
  AtWork() { ++containers_at_work; }
  ~AtWork() { --containers_at_work; }
};

struct Record {
  string text;
  Record(const char* kind, int container, int line) : text(string("\x1e") + kind) {
    *this << container << line;
  }
  Record& operator<<(long long number) { return *this << std::to_string(number); }
  Record& operator<<(const string& field) {
    text += '\t';
    for (char letter : field) text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    return *this;
  }
  ~Record() { std::fputs((text + '\n').c_str(), stderr), std::fflush(stderr); }
};

[[noreturn]] inline void halt() {
  std::fflush(stdout);
  std::_Exit(0);
}

class Recorder {
 public:
  static inline Recorder* used_last = nullptr;
  string arguments;  // emplace's, which stand for an element that has no label

  Recorder(const char* kind, size_t element_size, bool of_strings, int born_at, int reading_cost)
      : id(++count), line(born_at), reading_cost(reading_cost) {
    if (id == 1) std::atexit(catch_up_last);
    Record("new", id, born_at) << kind << element_size << of_strings;
    catch_up_last();
    used_last = this;
  }
  virtual ~Recorder() {
    if (used_last == this) used_last = nullptr;
    Record("end", id, 0);
  }

  static void catch_up_last() {
    if (used_last) used_last->catch_up();
  }

  // Only so many from each line are recorded, or an array of them would crowd out the rest.
  static bool has_room(int line) {
    static auto& counts = *new std::vector<int>;
    if (counts.size() <= size_t(line)) counts.resize(line + 1);
    return ++counts[line] <= MOST_FROM_A_LINE;
  }

  // Before any call.
  void enter() {
    if (used_last != this) catch_up_last();
    catch_up();
    used_last = this;
    line = current_line;
  }

  // The student may now write to this element or, if it is -1, to any.
  void lend(long long index) { lent = index, has_lent = true, lent_at = line; }

  // `removed` elements at `at` have given way to as many as the size now asks for.
  void splice(const char* call, size_t at, size_t removed) {
    if (is_full || size() + removed < prints.size()) return;
    size_t added = size() + removed - prints.size();
    string name = call;
    bool clears = removed == prints.size() && name != "erase" && name != "resize";
    if (!(added + removed) && name != "clear") return;
    if (!spend(added + (clears ? removed > 0 || !added : removed))) return;
    Reading reading;
    Record record("splice", id, line);
    record << call << at << removed;
    prints.erase(prints.begin() + at, prints.begin() + at + removed);
    prints.insert(prints.begin() + at, added, 0);
    for (size_t index = at; index < at + added; ++index) {
      string text = label_at(index);
      record << (text.empty() ? arguments : text);
      prints[index] = fingerprint_at(index);
    }
    arguments.clear();
  }

  void reserve(const char* call, size_t capacity) {
    if (!is_full && spend(1)) Record("reserve", id, line) << call << capacity;
  }

  // It is only the right-hand side of an assignment.
  void disown() {
    if (is_new) Record("temporary", id, 0);
    is_new = false;
    catch_up();
    is_full = true;
  }

  void catch_up(bool at_any_cost = false) {
    if (is_new) is_new = false, splice("construct", 0, 0);
    if (is_full || !has_lent || size() != prints.size()) return;
    // Comparing every element at every call would make a plain loop quadratic.
    size_t first = 0, stop = size(), cost = size() * reading_cost;
    credit += 50;
    if (cost <= credit) credit -= cost;
    else if (!at_any_cost && lent < 0) return;
    else if (!at_any_cost) first = lent, stop = std::min(stop, first + 1);
    Reading reading;
    std::vector<size_t> written;
    for (size_t index = first; index < stop; ++index) {
      std::uint64_t print = fingerprint_at(index);
      if (print != prints[index]) prints[index] = print, written.push_back(index);
    }
    if (written.empty() || !spend(written.size())) return;
    Record record("write", id, lent_at);
    for (size_t index : written) record << index << label_at(index);
  }

  int number() const { return id; }

 protected:
  virtual size_t size() const = 0;
  virtual string label_at(size_t index) const = 0;
  virtual std::uint64_t fingerprint_at(size_t index) const = 0;

 private:
  struct Reading {
    Reading() { is_reading = true; }
    ~Reading() { is_reading = false; }
  };

  // One huge container is only left out. One that keeps on changing may be in an endless loop.
  bool spend(size_t operations) {
    if (spent + operations <= MOST_OPERATIONS && spent_by_all + operations <= MOST_IN_ALL) {
      spent += operations, spent_by_all += operations;
      return true;
    }
    bool is_huge = operations > MOST_OPERATIONS / 2;
    Record(is_huge ? "huge" : spent + operations > MOST_OPERATIONS ? "long" : "all", id, line);
    if (!is_huge) halt();
    is_full = true;
    return false;
  }

  static inline int count = 0;
  static inline size_t spent_by_all = 0, credit = 2000000;
  int id, line, reading_cost, lent_at = 0;
  bool is_new = true, is_full = false, has_lent = false;
  long long lent = -1;
  size_t spent = 0;
  std::vector<std::uint64_t> prints;
};

template <class Real> class RecorderOf : public Recorder {
  using T = typename Real::value_type;
  const Real& real;

 public:
  RecorderOf(const Real& real, const char* kind, int born_at)
      : Recorder(kind, size_on_a_judge(), std::is_same_v<T, string>, born_at, is_plain<T> ? 1 : 30),
        real(real) {}

 private:
  // In the browser, pointers have only 32 bits.
  static size_t size_on_a_judge() {
    bool is_word = std::is_pointer_v<T> || std::is_same_v<T, long> || std::is_same_v<T, unsigned long>;
    return is_word ? 8 : sizeof(T);
  }
  size_t size() const override { return real.size(); }
  string label_at(size_t index) const override { return both_ends::label<T>(real[index]); }
  std::uint64_t fingerprint_at(size_t index) const override { return both_ends::fingerprint<T>(real[index]); }
};

// Lasts for one call that adds or removes, and records it once it is done.
struct Splice {
  Recorder* recorder;
  const char* call;
  size_t at, removed;
  AtWork at_work;
  ~Splice() {
    if (recorder) recorder->splice(call, at, removed);
  }
};

// What the call does is undefined, so the program goes no further.
[[noreturn]] inline void stop(Recorder* recorder, const char* call, long long index, size_t size) {
  Record("stop", recorder ? recorder->number() : 0, current_line) << call << index << size;
  halt();
}

// A default argument can't follow a pack, so emplace is written out for each count of arguments.
// METHOD gets the template's parameters, the method's, and what to pass on, each in brackets.
#define FOR_EACH_COUNT(METHOD)                                                                     \
  METHOD((class = void), (), ())                                                                   \
  METHOD((class A), (A&& a,), (, PASS(a)))                                                         \
  METHOD((class A, class B), (A&& a, B&& b,), (, PASS(a), PASS(b)))                                \
  METHOD((class A, class B, class C), (A&& a, B&& b, C&& c,), (, PASS(a), PASS(b), PASS(c)))       \
  METHOD((class A, class B, class C, class D), (A&& a, B&& b, C&& c, D&& d,),                      \
         (, PASS(a), PASS(b), PASS(c), PASS(d)))
#define PASS(argument) std::forward<decltype(argument)>(argument)
#define UNWRAP(...) __VA_ARGS__

// With more arguments than that, a call goes by the last line that is known.
inline const Line UNKNOWN(Line::Tag(), 0, "");

}  // namespace both_ends
