// Linked into every program. It counts steps, and tells web/cpp/program.js what goes wrong.
// Its names are reserved ones, so that no variable of a student clashes with them.
#include <stddef.h>
#include <stdint.h>

#define IMPORT(name) __attribute__((import_module("bothends"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

extern "C" {
// Takes the steps that were last granted as used, and grants more. It ends a run that is over.
IMPORT(refuel) int32_t __bothends_grant(int32_t fuel);
// A line of 0 is unknown here. A traced build knows it.
IMPORT(found)
void __bothends_found(const char* kind, int line, const char* text, int64_t a, int64_t b);

// pylib/grading/cpp/counting.py makes the program use these two.
int32_t __bothends_fuel;
void __bothends_refuel() { __bothends_fuel = __bothends_grant(__bothends_fuel); }

EXPORT(fuel) int32_t __bothends_fuel_left() { return __bothends_fuel; }

// Clearing or copying a table is work too: a step for each 16 bytes.
static inline void spend(size_t bytes) {
  if ((__bothends_fuel -= bytes / 16) < 0) __bothends_refuel();
}
void* memset(void* to, int value, size_t size) {
  spend(size);
  return __builtin_memset(to, value, size);
}
void* memcpy(void* to, const void* from, size_t size) {
  spend(size);
  return __builtin_memcpy(to, from, size);
}
void* memmove(void* to, const void* from, size_t size) {
  spend(size);
  return __builtin_memmove(to, from, size);
}

__attribute__((weak)) int system(const char*) { return 0; } // For system("pause").

// What Clang's undefined behaviour sanitiser passes to its handlers.
struct Type {
  uint16_t kind, info; // The lowest bit of info says if it is signed; the rest, log2 of its bits.
  char name[1];
};
struct Place {
  const char* file;
  uint32_t line, column;
  const Type *type, *index_type;
};

static int64_t number(const Type* type, uintptr_t handle) {
  if (type->info >> 1 > 5) return *(int64_t*)handle;
  return type->info & 1 ? int64_t(int32_t(handle)) : int64_t(handle);
}

static void note(const char* kind, Place* place, const char* text, int64_t a, int64_t b) {
  if (place->column == UINT32_MAX) return; // Once is enough for one place.
  place->column = UINT32_MAX;
  bool is_library = place->file[0] == '/';
  __bothends_found(kind, is_library ? 0 : place->line, text, a, b);
}

#define OVERFLOW(verb, sign)                                                                       \
  void __ubsan_handle_##verb##_overflow(Place* place, uintptr_t a, uintptr_t b) {                  \
    note(sign, place, place->type->name, number(place->type, a), number(place->type, b));          \
  }
OVERFLOW(add, "+") OVERFLOW(sub, "-") OVERFLOW(mul, "*") OVERFLOW(divrem, "/")

void __ubsan_handle_negate_overflow(Place* place, uintptr_t a) {
  note("-", place, place->type->name, 0, number(place->type, a));
}
void __ubsan_handle_out_of_bounds(Place* place, uintptr_t index) {
  note("index", place, place->type->name, number(place->index_type, index), 0);
}
void __ubsan_handle_missing_return(Place* place) {
  note("return", place, "", 0, 0);
  __builtin_trap();
}

void __bothends_assertion(const char* message) {
  static bool is_noted;
  if (!is_noted) __bothends_found("container", 0, message, 0, 0);
  is_noted = true;
}

// WebAssembly's exceptions aren't in this toolchain, so a throw ends the run.
void* __cxa_allocate_exception(size_t) {
  alignas(16) static char exception[1024];
  return exception;
}
void __cxa_throw(void*, const char** type_info, void*) {
  __bothends_found("throw", 0, type_info[1], 0, 0);
  __builtin_trap();
}
}
