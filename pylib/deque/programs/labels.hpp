// An element as text: 3, 'a', "abc", (1, 2), {1, 2, 3}, or "" if there is no telling what is in it.
// FIELD_NAMES lists FIELD(name) for each field that the program's structs declare.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

// Calls name this namespace, or they could find a function of the student's instead.
namespace both_ends {

using std::size_t;
using std::string;

constexpr size_t LONGEST_LABEL = 80;

template <class T> string label(const T& value);

template <class T, class = void> constexpr bool is_range = false;
template <class T>
constexpr bool is_range<T, decltype(void(*std::declval<const T&>().begin()))> = true;

template <class T, class = void> constexpr bool is_tuple = false;
template <class T> constexpr bool is_tuple<T, decltype(void(std::tuple_size<T>::value))> = true;

template <class T, class = void> constexpr bool is_printable = false;
template <class T>
constexpr bool is_printable<
    T, decltype(void(operator<<(std::declval<std::ostream&>(), std::declval<const T&>())))> = true;

template <class T, class = void> constexpr bool is_pointer_like = std::is_pointer_v<T>;
template <class T> constexpr bool is_pointer_like<T, std::void_t<typename T::element_type>> = true;

inline string in_quotes(std::string_view text, char quote) {
  string result(1, quote);
  for (char letter : text.substr(0, LONGEST_LABEL)) result += letter;
  return result + quote;
}

inline void append(string& list, const string& item) {
  list += list.empty() ? "" : ", ";
  list += item.empty() ? "?" : item;
}

template <class... Items> string listed(const Items&... items) {
  string list;
  (append(list, both_ends::label(items)), ...);
  return "(" + list + ")";
}

// A struct's fields, in the order of their addresses, which is that of their declarations.
struct Fields {
  std::vector<std::pair<const void*, string>> found;

  // `member` gives &T::name, and can't be called if T has no such public member.
  template <class T, class Member> void add(const T& value, Member member) {
    if constexpr (std::is_invocable_v<Member, const T&>) {
      if constexpr (std::is_member_object_pointer_v<decltype(member(value))>) {
        const void* address = std::addressof(value.*member(value));
        auto place = found.begin();
        while (place != found.end() && place->first < address) ++place;
        // Of a union's members, which share an address, only the first is read.
        if (place == found.end() || place->first != address)
          found.insert(place, {address, both_ends::label(value.*member(value))});
      }
    }
  }
};

template <class T> string label_of_struct(const T& value) {
  Fields fields;
#define FIELD(name)                                                                 \
  fields.add(value, [](const auto& of) -> decltype(&std::decay_t<decltype(of)>::name) { \
    return &std::decay_t<decltype(of)>::name;                                       \
  });
  if constexpr (!std::is_union_v<T>) { FIELD_NAMES }
#undef FIELD
  string list;
  for (const auto& field : fields.found) append(list, field.second);
  if (!list.empty()) return "{" + list + "}";
  if constexpr (is_printable<T>) {
    std::ostringstream printed;
    printed << value;
    return printed.str();
  }
  return "";
}

template <class Range> string label_of_range(const Range& range) {
  string list;
  for (const auto& item : range) {
    if (list.size() > LONGEST_LABEL) break;
    append(list, both_ends::label(item));
  }
  return "{" + list + "}";
}

template <class T> string label(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, char>) {
    return value >= ' ' && value <= '~' ? in_quotes({&value, 1}, '\'') : std::to_string(+value);
  } else if constexpr (std::is_floating_point_v<T>) {
    char digits[32];
    std::snprintf(digits, sizeof digits, sizeof(T) == 4 ? "%.7g" : "%.15g", double(value));
    return digits;
  } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && std::is_signed_v<T>)) {
    return std::to_string(static_cast<long long>(value));
  } else if constexpr (std::is_integral_v<T>) {
    return std::to_string(static_cast<unsigned long long>(value));
  } else if constexpr (std::is_array_v<T> && std::is_same_v<std::remove_extent_t<T>, char>) {
    std::string_view letters(value, sizeof value);
    return in_quotes(letters.substr(0, letters.find('\0')), '"');
  } else if constexpr (std::is_same_v<T, const char*>) {
    return value ? in_quotes(value, '"') : "nullptr";
  } else if constexpr (std::is_same_v<T, string> || std::is_same_v<T, std::string_view>) {
    return in_quotes(value, '"');
  } else if constexpr (is_pointer_like<T>) {
    return "";  // What it points to may be gone.
  } else if constexpr (std::is_array_v<T> || is_range<T>) {
    return both_ends::label_of_range(value);
  } else if constexpr (is_tuple<T>) {
    return std::apply([](const auto&... items) { return both_ends::listed(items...); }, value);
  } else if constexpr (std::is_class_v<T>) {
    return both_ends::label_of_struct(value);
  } else {
    return "";
  }
}

// A number that changes when the element does: a hash (FNV-1a) of its bytes or of its label.
inline std::uint64_t hash_of(const void* bytes, size_t count) {
  std::uint64_t hash = 14695981039346656037u;
  for (size_t index = 0; index < count; ++index)
    hash = (hash ^ static_cast<const unsigned char*>(bytes)[index]) * 1099511628211u;
  return hash;
}

template <class T>
constexpr bool is_plain = std::has_unique_object_representations_v<T> ||
                          std::is_same_v<T, float> || std::is_same_v<T, double>;

template <class T> std::uint64_t fingerprint(const T& value) {
  if constexpr (is_plain<T>) return hash_of(std::addressof(value), sizeof value);
  string text = both_ends::label(value);
  return hash_of(text.data(), text.size());
}

}  // namespace both_ends
