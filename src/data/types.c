// The types that need no description.
#include "data/types.h"

#define DEFINE_PLAIN(Type, label, STORAGE)                                                \
    const KmType *km_type_##label(void) {                                                 \
        static const KmType type = {.name = #Type, sizeof(Type), KM_STORED_AS_##STORAGE}; \
        return &type;                                                                     \
    }
KM_DETAIL_PLAIN_TYPES(DEFINE_PLAIN)
DEFINE_PLAIN(char, chars, CHARS)

#define DEFINE_TUPLE(Type, ...)                                                         \
    const KmType *km_type_##Type(void) {                                                \
        typedef Type KmDetailSelf;                                                      \
        static const KmField fields[] = {__VA_ARGS__};                                  \
        static const KmType type = {                                                    \
            .name = #Type, sizeof(Type), KM_STORED_AS_TUPLE, km_count(fields), fields}; \
        return &type;                                                                   \
    }
DEFINE_TUPLE(KmVec2, KM_FIELD(x), KM_FIELD(y))
DEFINE_TUPLE(KmSize, KM_FIELD(w), KM_FIELD(h))
DEFINE_TUPLE(KmRect, KM_FIELD(x), KM_FIELD(y), KM_FIELD(w), KM_FIELD(h))

typedef union Integer {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
} Integer;

uint64_t km__read_integer(const void *object, size_t size, bool is_signed) {
    Integer n = {.u64 = 0};
    memcpy(&n, object, size);
    uint64_t bits = size == 1 ? n.u8 : size == 2 ? n.u16 : size == 4 ? n.u32 : n.u64;
    uint64_t sign = is_signed ? (uint64_t)1 << (8 * size - 1) : 0;
    return (bits ^ sign) - sign;
}

void km__write_integer(void *object, size_t size, uint64_t bits) {
    Integer n = size == 1   ? (Integer){.u8 = (uint8_t)bits}
                : size == 2 ? (Integer){.u16 = (uint16_t)bits}
                : size == 4 ? (Integer){.u32 = (uint32_t)bits}
                            : (Integer){.u64 = bits};
    memcpy(object, &n, size);
}

const char *km__field_fault(const KmField *field) {
    const KmType *type = field->item_type();
    if (type->storage != KM_STORED_AS_CHARS && type->size != field->item_size)
        return km_format("is not of type %s, as its field says", type->name);
    if (field->kind == KM_FIELD_LIST && field->size != sizeof(List)) return "is not a KmArray";
    return nullptr;
}
