// std::queue or std::stack, as REAL says, on a recorded deque: its calls keep the student's lines.

namespace std {

template <class T, class Inner = recorded_deque<T>> struct RECORDED : REAL<T, Inner> {
  using REAL<T, Inner>::REAL;
};

template <class T> struct RECORDED<T, recorded_deque<T>> : REAL<T, recorded_deque<T>> {
  using REAL<T, recorded_deque<T>>::REAL;
  RECORDED(CALLER) { this->c.start(line); }

  void push(const T& value, CALLER) { this->c.push_back(value, line); }
  void push(T&& value, CALLER) { this->c.push_back(std::move(value), line); }

#define EMPLACE(TYPES, PARAMETERS, PASSED)                      \
  template <UNWRAP TYPES> T& emplace(UNWRAP PARAMETERS CALLER) { \
    return this->c.build_at_back(line UNWRAP PASSED);           \
  }
  FOR_EACH_COUNT(EMPLACE)
#undef EMPLACE
  template <class... Many, class = enable_if_t<(sizeof...(Many) > 4)>> T& emplace(Many&&... many) {
    return this->c.emplace_back(PASS(many)...);
  }

#define READING(name, end)                        \
  T& name(CALLER) { return this->c.end(line); }   \
  const T& name(CALLER) const { return this->c.end(line); }
#if IS_QUEUE
  void pop(CALLER) { this->c.pop_front(line); }
  READING(front, front) READING(back, back)
#else
  void pop(CALLER) { this->c.pop_back(line); }
  READING(top, back)
#endif
#undef READING
};

}  // namespace std
