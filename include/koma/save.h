// Saving and loading your own structs, as TOML or JSON.
//
//     typedef struct Game { char name[32]; int level; KmVec2 position; } Game;
//     KM_STRUCT(Game, KM_FIELD(name), KM_FIELD(level), KM_FIELD(position));
//
//     km_save(Game, &game, "slot1.toml");
//     km_load(Game, &game, "slot1.toml");
#ifndef KM_SAVE_H
#define KM_SAVE_H

#include "array.h"
#include "data.h"

// ---- Describing a type, outside any function

// KM_STRUCT(Type, fields...) lists the members of a struct to save. It is stored as a table.
#define KM_STRUCT(Type, ...) KM_DETAIL_STRUCT(Type, NULL, __VA_ARGS__)
// KM_STRUCT_FROM(Type, defaults, fields...) lists members as KM_STRUCT does, with default values.
// Each item that is loaded into a KmArray starts as a copy of `defaults`, a static object.
#define KM_STRUCT_FROM(Type, defaults, ...) KM_DETAIL_STRUCT(Type, &(defaults), __VA_ARGS__)
// KM_ENUM(Type, "first", "second", ...) names the values of an enum, from 0. It is stored as a
// name.
#define KM_ENUM(Type, ...)                                                                      \
    KM_DETAIL_BEGIN_TYPE(Type)                                                                  \
    static const char *const km_names[] = {__VA_ARGS__};                                        \
    KM_DETAIL_END_TYPE(Type, KM_STORED_AS_NAME, km_count(km_names), NULL, km_names, NULL, NULL, \
                       NULL)
// Stores a type as a string, through two functions of yours. They are `const char *format(Type)`,
// whose result may come from km_format, and `bool parse(const char *text, Type *value)`.
#define KM_TEXT_FORM(Type, format, parse)                                                     \
    static inline const char *km_detail_format_##Type(const void *km_object) {                \
        return format(*(const Type *)km_object);                                              \
    }                                                                                         \
    static inline bool km_detail_parse_##Type(const char *km_string, void *km_object) {       \
        return parse(km_string, (Type *)km_object);                                           \
    }                                                                                         \
    KM_DETAIL_BEGIN_TYPE(Type)                                                                \
    KM_DETAIL_END_TYPE(Type, KM_STORED_AS_TEXT, 0, NULL, NULL, NULL, km_detail_format_##Type, \
                       km_detail_parse_##Type)

// KM_FIELD(member) names one member to save. It is a bool, a number, a char array, a `const char
// *`, KmVec2, KmSize, KmRect, KmColor or KmDateTime. For a type that you have described above,
// write KM_FIELD(member, Type).
#define KM_FIELD(...) KM_DETAIL_COUNTED(KM_DETAIL_FIELD_, __VA_ARGS__)(KM_FIELD_ONE, , __VA_ARGS__)
// KM_ARRAY_FIELD(member) names a member that is a C array, as KM_FIELD does.
#define KM_ARRAY_FIELD(...) \
    KM_DETAIL_COUNTED(KM_DETAIL_FIELD_, __VA_ARGS__)(KM_FIELD_ARRAY, [0], __VA_ARGS__)
// KM_LIST_FIELD(member) names a member that is a KmArray, which loading resizes.
#define KM_LIST_FIELD(...) \
    KM_DETAIL_COUNTED(KM_DETAIL_FIELD_, __VA_ARGS__)(KM_FIELD_LIST, .items[0], __VA_ARGS__)

// ---- Using it. `object` points at a `Type`. A call that fails changes nothing.

// Saves an object to a .toml or .json file. Comments and unknown keys that the file had are kept. A
// file that cannot be parsed is first copied to PATH.broken.
#define km_save(Type, object, path) km_object_save(KM_DETAIL_SOURCE(Type, object), path)
// Loads an object from a file. A field that the file lacks stays as it is. If there is no file, it
// gives false and logs nothing.
#define km_load(Type, object, path) km_object_load(KM_DETAIL_TARGET(Type, object), path)
// km_store(Type, object, document or value, steps...) writes an object into a document. It gives
// the value that it has set.
#define km_store(Type, object, ...) \
    km_object_store(KM_DETAIL_SOURCE(Type, object), KM_DETAIL_PLACE(__VA_ARGS__))
// km_fetch(Type, object, document or value, steps...) reads an object from a document. If the value
// is missing, it gives false and logs nothing.
#define km_fetch(Type, object, ...) \
    km_object_fetch(KM_DETAIL_TARGET(Type, object), km_at(__VA_ARGS__))
// Gives an object as one line of text, in frame memory. That is its text form, its enum name, or
// else its value as TOML spells it. On failure it gives "".
#define km_to_text(Type, object) km_object_to_text(KM_DETAIL_SOURCE(Type, object))
// Reads an object from text like that of km_to_text.
#define km_from_text(Type, object, text) km_object_from_text(KM_DETAIL_TARGET(Type, object), text)

// ---- What the macros are made of, for bindings

KM_BEGIN_C

typedef enum KmStorage {
    KM_STORED_AS_BOOL,
    KM_STORED_AS_SIGNED,
    KM_STORED_AS_UNSIGNED,
    KM_STORED_AS_FLOAT,
    KM_STORED_AS_CHARS,  // a char array, of the field's item size
    KM_STORED_AS_STRING, // a `const char *`; loaded text lasts until the program ends
    KM_STORED_AS_COLOR,
    KM_STORED_AS_DATE_TIME,
    KM_STORED_AS_NAME,
    KM_STORED_AS_TEXT,
    KM_STORED_AS_TUPLE, // an array of its fields
    KM_STORED_AS_TABLE
} KmStorage;

typedef enum KmFieldKind { KM_FIELD_ONE, KM_FIELD_ARRAY, KM_FIELD_LIST } KmFieldKind;

typedef struct KmField {
    const char *name;
    KmFieldKind kind;
    size_t offset, size, item_size;
    const struct KmType *(*item_type)(void);
} KmField;

typedef struct KmType {
    const char *name;
    size_t size;
    KmStorage storage;
    int count; // of fields or names
    const KmField *fields;
    const char *const *names;
    const void *defaults;
    const char *(*format)(const void *object);
    bool (*parse)(const char *text, void *object);
} KmType;

bool km_object_save(const KmType *type, const void *object, const char *path);
bool km_object_load(const KmType *type, void *object, const char *path);
KmValue km_object_store(const KmType *type, const void *object, KmDataPlace place);
bool km_object_fetch(const KmType *type, void *object, KmValue value);
const char *km_object_to_text(const KmType *type, const void *object);
bool km_object_from_text(const KmType *type, void *object, const char *text);

#define KM_DETAIL_PLAIN_TYPES(X)                        \
    X(bool, boolean, BOOL)                              \
    X(char, char, SIGNED)                               \
    X(signed char, signed_char, SIGNED)                 \
    X(short, short, SIGNED)                             \
    X(int, int, SIGNED)                                 \
    X(long, long, SIGNED)                               \
    X(long long, long_long, SIGNED)                     \
    X(unsigned char, unsigned_char, UNSIGNED)           \
    X(unsigned short, unsigned_short, UNSIGNED)         \
    X(unsigned, unsigned, UNSIGNED)                     \
    X(unsigned long, unsigned_long, UNSIGNED)           \
    X(unsigned long long, unsigned_long_long, UNSIGNED) \
    X(float, float, FLOAT)                              \
    X(double, double, FLOAT)                            \
    X(const char *, string, STRING)                     \
    X(KmColor, KmColor, COLOR)                          \
    X(KmDateTime, KmDateTime, DATE_TIME)
#define KM_DETAIL_KNOWN_TYPES(X) \
    KM_DETAIL_PLAIN_TYPES(X)     \
    X(KmVec2, KmVec2, TUPLE)     \
    X(KmSize, KmSize, TUPLE)     \
    X(KmRect, KmRect, TUPLE)

// km_type_int, km_type_KmVec2, and so on.
#define KM_DETAIL_DECLARE_TYPE(Type, name, STORAGE) const KmType *km_type_##name(void);
KM_DETAIL_KNOWN_TYPES(KM_DETAIL_DECLARE_TYPE)
const KmType *km_type_chars(void);

KM_END_C

#ifdef __cplusplus
#define KM_DETAIL_TYPE_OVERLOAD(Type, name, STORAGE) \
    constexpr auto km_detail_type_of(Type *) { return km_type_##name; }
KM_DETAIL_KNOWN_TYPES(KM_DETAIL_TYPE_OVERLOAD)
template <size_t size> constexpr auto km_detail_type_of(char (*)[size]) { return km_type_chars; }
template <class Enum>
    requires std::is_enum_v<Enum>
constexpr auto km_detail_type_of(Enum *) {
    return km_detail_type_of(static_cast<std::underlying_type_t<Enum> *>(nullptr));
}
#define KM_DETAIL_TYPE_OF(item) km_detail_type_of(static_cast<decltype(&(item))>(nullptr))
#define KM_DETAIL_SOURCE(Type, object) km_type_##Type(), static_cast<const Type *>(object)
#define KM_DETAIL_TARGET(Type, object) km_type_##Type(), static_cast<Type *>(object)
#define KM_DETAIL_MAY_BE_UNUSED [[maybe_unused]]
#else
// clang-format off
#define KM_DETAIL_TYPE_CASE(Type, name, STORAGE) , Type *: km_type_##name
#define KM_DETAIL_TYPE_OF(item) \
    _Generic(&(item), char(*)[sizeof(item)]: km_type_chars KM_DETAIL_KNOWN_TYPES(KM_DETAIL_TYPE_CASE))
#define KM_DETAIL_SOURCE(Type, object) \
    km_type_##Type(), _Generic((object), Type *: (object), const Type *: (object))
#define KM_DETAIL_TARGET(Type, object) km_type_##Type(), _Generic((object), Type *: (object))
// clang-format on
#ifdef __GNUC__
#define KM_DETAIL_MAY_BE_UNUSED __attribute__((unused))
#else
#define KM_DETAIL_MAY_BE_UNUSED
#endif
#endif

// clang-format off
#define KM_DETAIL_BEGIN_TYPE(Type) \
    KM_DETAIL_MAY_BE_UNUSED static inline const KmType *km_type_##Type(void) {
// It ends in a declaration that takes the semicolon.
#define KM_DETAIL_END_TYPE(Type, ...)                                     \
        static const KmType km_type = {#Type, sizeof(Type), __VA_ARGS__}; \
        return &km_type;                                                  \
    }                                                                     \
    struct KmType
#define KM_DETAIL_STRUCT(Type, defaults, ...)                                                    \
    KM_DETAIL_BEGIN_TYPE(Type)                                                                   \
    typedef Type KmDetailSelf;                                                                   \
    static const KmField km_fields[] = {__VA_ARGS__};                                            \
    KM_DETAIL_END_TYPE(Type, KM_STORED_AS_TABLE, km_count(km_fields), km_fields, NULL, defaults, \
                       NULL, NULL)
// clang-format on

#define KM_DETAIL_OWN(member) ((KmDetailSelf *)0)->member
// clang-format off
#define KM_DETAIL_FIELD(kind, item, member, type)                                         \
    {#member, kind, offsetof(KmDetailSelf, member), sizeof(KM_DETAIL_OWN(member)), \
     sizeof(KM_DETAIL_OWN(member) item), type}
// clang-format on
#define KM_DETAIL_FIELD_1(kind, item, member) \
    KM_DETAIL_FIELD(kind, item, member, KM_DETAIL_TYPE_OF(KM_DETAIL_OWN(member) item))
#define KM_DETAIL_FIELD_2(kind, item, member, Type) \
    KM_DETAIL_FIELD(kind, item, member, km_type_##Type)

#endif
