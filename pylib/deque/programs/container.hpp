// A real container that tells a Recorder of its calls. This is read once with REAL as deque and
// RECORDED as recorded_deque, and once for the vector.

namespace std {

template <class T, class Allocator = allocator<T>> class RECORDED : public REAL<T, Allocator> {
  using Real = REAL<T, Allocator>;
  using Line = both_ends::Line;
  using List = initializer_list<T>;
  template <class Iterator> using IfIterator = typename iterator_traits<Iterator>::iterator_category;

  mutable both_ends::Recorder* recorder = nullptr;
  // The library's own containers, and those that are elements of another, aren't recorded.
  mutable bool may_record = !both_ends::containers_at_work;

 public:
  using typename Real::const_iterator;
  using typename Real::iterator;

  RECORDED(CALLER) { start(line); }
  explicit RECORDED(const Allocator& source, CALLER) : Real(source) { start(line); }
  explicit RECORDED(size_t count, CALLER) : Real(make(count)) { start(line); }
  RECORDED(size_t count, const T& value, const Allocator& source = Allocator(), CALLER)
      : Real(make(count, value, source)) { start(line); }
  template <class Iterator, class = IfIterator<Iterator>>
  RECORDED(Iterator first, Iterator last, const Allocator& source = Allocator(), CALLER)
      : Real(make(first, last, source)) { start(line); }
  RECORDED(List values, const Allocator& source = Allocator(), CALLER)
      : Real(make(values, source)) { start(line); }
  RECORDED(const RECORDED& other, CALLER) : Real(make(other)) { start(line); }
  RECORDED(RECORDED&& other, CALLER) noexcept : Real(other.give_up(line)) { start(line); }
  ~RECORDED() {
    if (recorder) recorder->catch_up(true);
    delete recorder;
  }

  // By value, so that the constructor of `other` learns the line.
  RECORDED& operator=(RECORDED other) {
    if (other.recorder) other.recorder->disown();
    auto splice = replace_all(both_ends::UNKNOWN, "assignment");
    Real::swap(other);
    return *this;
  }
  void swap(RECORDED& other, CALLER) {
    if (&other == this) return;
    auto mine = replace_all(line, "swap"), theirs = other.replace_all(line, "swap");
    Real::swap(other);
  }
  void assign(size_t count, const T& value, CALLER) {
    replace_all(line, "assign"), Real::assign(count, value);
  }
  template <class Iterator, class = IfIterator<Iterator>>
  void assign(Iterator first, Iterator last, CALLER) {
    replace_all(line, "assign"), Real::assign(first, last);
  }
  void assign(List values, CALLER) { replace_all(line, "assign"), Real::assign(values); }
  void clear(CALLER) { replace_all(line, "clear"), Real::clear(); }
  void resize(size_t count, CALLER) { cut(line, count), Real::resize(count); }
  void resize(size_t count, const T& value, CALLER) { cut(line, count), Real::resize(count, value); }

  void push_back(const T& value, CALLER) { add(line, "push_back", Real::end()), Real::push_back(value); }
  void push_back(T&& value, CALLER) {
    add(line, "push_back", Real::end()), Real::push_back(std::move(value));
  }
  void pop_back(CALLER) { remove(line, "pop_back", Real::size() - 1, 1), Real::pop_back(); }

#define EMPLACE(TYPES, PARAMETERS, PASSED)                                                  \
  template <UNWRAP TYPES> decltype(auto) emplace_back(UNWRAP PARAMETERS CALLER) {           \
    return build_at_back(line UNWRAP PASSED);                                               \
  }                                                                                         \
  template <UNWRAP TYPES> iterator emplace(const_iterator place, UNWRAP PARAMETERS CALLER) { \
    return build(line, place UNWRAP PASSED);                                                \
  }
  FOR_EACH_COUNT(EMPLACE)
#undef EMPLACE
  template <class... Many, class = enable_if_t<(sizeof...(Many) > 4)>>
  decltype(auto) emplace_back(Many&&... many) { return build_at_back(both_ends::UNKNOWN, PASS(many)...); }
  template <class... Many, class = enable_if_t<(sizeof...(Many) > 4)>>
  iterator emplace(const_iterator place, Many&&... many) {
    return build(both_ends::UNKNOWN, place, PASS(many)...);
  }

#if IS_DEQUE
  void push_front(const T& value, CALLER) {
    add(line, "push_front", Real::begin()), Real::push_front(value);
  }
  void push_front(T&& value, CALLER) {
    add(line, "push_front", Real::begin()), Real::push_front(std::move(value));
  }
  void pop_front(CALLER) { remove(line, "pop_front", 0, 1), Real::pop_front(); }

#define EMPLACE(TYPES, PARAMETERS, PASSED)                            \
  template <UNWRAP TYPES> T& emplace_front(UNWRAP PARAMETERS CALLER) { \
    return build_at_front(line UNWRAP PASSED);                        \
  }
  FOR_EACH_COUNT(EMPLACE)
#undef EMPLACE
  template <class... Many, class = enable_if_t<(sizeof...(Many) > 4)>>
  T& emplace_front(Many&&... many) { return build_at_front(both_ends::UNKNOWN, PASS(many)...); }

  template <class... Arguments> T& build_at_front(Line line, Arguments&&... arguments) {
    auto splice = add(line, "push_front", Real::begin(), arguments...);
    return Real::emplace_front(PASS(arguments)...);
  }
#else
  void reserve(size_t count, CALLER) {
    if (enter(line)) recorder->reserve("reserve", count);
    both_ends::AtWork(), Real::reserve(count);
  }
  void shrink_to_fit(CALLER) {
    if (enter(line)) recorder->reserve("shrink_to_fit", Real::size());
    both_ends::AtWork(), Real::shrink_to_fit();
  }
  T* data(CALLER) { return lend(line), Real::data(); }
  const T* data() const { return Real::data(); }
#endif

  iterator insert(const_iterator place, const T& value, CALLER) {
    return add(line, "insert", place), Real::insert(place, value);
  }
  iterator insert(const_iterator place, T&& value, CALLER) {
    return add(line, "insert", place), Real::insert(place, std::move(value));
  }
  iterator insert(const_iterator place, size_t count, const T& value, CALLER) {
    return add(line, "insert", place), Real::insert(place, count, value);
  }
  template <class Iterator, class = IfIterator<Iterator>>
  iterator insert(const_iterator place, Iterator first, Iterator last, CALLER) {
    return add(line, "insert", place), Real::insert(place, first, last);
  }
  iterator insert(const_iterator place, List values, CALLER) {
    return add(line, "insert", place), Real::insert(place, values);
  }
  iterator erase(const_iterator place, CALLER) {
    return remove(line, "erase", place - Real::cbegin(), 1), Real::erase(place);
  }
  iterator erase(const_iterator first, const_iterator last, CALLER) {
    return remove(line, "erase", first - Real::cbegin(), last - first), Real::erase(first, last);
  }

  using Reference = typename Real::reference;
  using Constant = typename Real::const_reference;
  Reference operator[](both_ends::Index index) {
    return Real::operator[](lend(index.line, "[]", index.value));
  }
  Constant operator[](both_ends::Index index) const {
    return Real::operator[](check(index.line, "[]", index.value, 1));
  }
  Reference front(CALLER) { return Real::operator[](lend(line, "front", 0)); }
  Constant front(CALLER) const { return Real::operator[](check(line, "front", 0, 1)); }
  Reference back(CALLER) { return Real::operator[](lend(line, "back", Real::size() - 1)); }
  Constant back(CALLER) const { return Real::operator[](check(line, "back", Real::size() - 1, 1)); }
  // Past the end, at() throws, which is no reason to stop: the program may catch it.
  Reference at(size_t index, CALLER) {
    if (enter(line)) recorder->lend(index);
    return Real::at(index);
  }
  Constant at(size_t index) const { return Real::at(index); }

#define LENDING(name)                                       \
  auto name(CALLER) { return lend(line), Real::name(); }    \
  auto name() const { return Real::name(); }
  LENDING(begin) LENDING(end) LENDING(rbegin) LENDING(rend)
#undef LENDING

  template <class... Arguments> Reference build_at_back(Line line, Arguments&&... arguments) {
    auto splice = add(line, "push_back", Real::end(), arguments...);
    return Real::emplace_back(PASS(arguments)...);
  }
  // A queue or a stack calls this where it is declared.
  void start(Line line) const {
    if (!line.number || both_ends::is_reading) return;
    both_ends::current_line = line.number;
    record_from(line.number);
  }

 private:
  template <class... Arguments> static Real make(const Arguments&... arguments) {
    return both_ends::AtWork(), Real(arguments...);
  }
  Real give_up(Line line) {
    auto splice = replace_all(line, "move");
    return std::move(*static_cast<Real*>(this));
  }
  template <class... Arguments> iterator build(Line line, const_iterator place, Arguments&&... arguments) {
    auto splice = add(line, "insert", place, arguments...);
    return Real::emplace(place, PASS(arguments)...);
  }

  void record_from(int born_at) const {
    if (may_record && both_ends::Recorder::has_room(born_at))
      recorder = new both_ends::RecorderOf<Real>(*this, IS_DEQUE ? "deque" : "vector", born_at);
    may_record = false;
  }
  // One that the library made, as a value of a std::map is, starts when the student first uses it.
  both_ends::Recorder* enter(Line line) const {
    if (both_ends::is_reading) return nullptr;
    if (line.number) both_ends::current_line = line.number, record_from(0);
    if (recorder) recorder->enter();
    return recorder;
  }
  size_t check(Line line, const char* call, ptrdiff_t index, ptrdiff_t count) const {
    enter(line);
    if (index < 0 || count < 0 || size_t(index) + count > Real::size())
      both_ends::stop(recorder, call, index, Real::size());
    return index;
  }
  void lend(Line line) {
    if (enter(line)) recorder->lend(-1);
  }
  size_t lend(Line line, const char* call, ptrdiff_t index) {
    check(line, call, index, 1);
    if (recorder && !both_ends::is_reading) recorder->lend(index);
    return index;
  }

  template <class... Arguments>
  both_ends::Splice add(Line line, const char* call, const_iterator place, const Arguments&... arguments) {
    size_t at = check(line, call, place - Real::cbegin(), 0);
    if (recorder && sizeof...(arguments)) recorder->arguments = both_ends::listed(arguments...);
    return {recorder, call, at, 0, {}};
  }
  both_ends::Splice remove(Line line, const char* call, ptrdiff_t at, ptrdiff_t count) {
    check(line, call, at, count);
    return {recorder, call, size_t(at), size_t(count), {}};
  }
  both_ends::Splice cut(Line line, size_t count) {
    size_t kept = std::min(count, Real::size());
    return remove(line, "resize", kept, Real::size() - kept);
  }
  both_ends::Splice replace_all(Line line, const char* call) {
    return remove(line, call, 0, Real::size());
  }
};

template <class Iterator>
RECORDED(Iterator, Iterator) -> RECORDED<typename iterator_traits<Iterator>::value_type>;

template <class T, class Allocator>
void swap(RECORDED<T, Allocator>& first, RECORDED<T, Allocator>& second, CALLER) {
  first.swap(second, line);
}

#if __cplusplus > 201703
template <class T, class Allocator, class Test>
size_t erase_if(RECORDED<T, Allocator>& all, Test test, CALLER) {
  size_t before = all.size();
  all.erase(std::remove_if(all.begin(line), all.end(line), test), all.end(line), line);
  return before - all.size();
}
template <class T, class Allocator, class Value>
size_t erase(RECORDED<T, Allocator>& all, const Value& value, CALLER) {
  return erase_if(all, [&](const T& each) { return each == value; }, line);
}
#endif

}  // namespace std
