// Documents, and the saving of a program's own types.
#include "calls/area.h"
#include "calls/assets.h"

// Earlier results, which may have been erased or freed since.
static KmValue found[8];

static KmValue remembered(KmValue value) {
    if (km_kind_of(value) != KM_DATA_MISSING) ANY(found) = value;
    return value;
}

static KmDataPlace any_place(void) {
    int count = any_bool() ? 1 : any_count(3);
    if (one_in(20) && is_wild()) count = KM_MAX_DATA_DEPTH - 3 + below(6);
    KmDataStep *steps = lend_items(count, sizeof *steps);
    for (int i = 0; i < count; i++)
        steps[i] = count > 3   ? (KmDataStep){"a", 0}
                   : one_in(6) ? (KmDataStep){nullptr, any_bool() ? KM_APPEND : any_int(0, 3)}
                   : !one_in(50)
                       ? (KmDataStep){any_name(), -1}
                       : (KmDataStep){any_string(), ONE_OF(int64_t, INT64_MAX, INT64_MIN)};
    return (KmDataPlace){one_in(3) ? ANY(found) : km_data_top(any_data()), steps, count};
}

static KmValue any_value(void) {
    KmValue value = one_in(3) ? ANY(found) : km_value_at(any_place());
    for (int tries = 0; tries < 3 && !km_kind_of(value) && !is_wild(); tries++)
        value = km_value_at(any_place());
    return value;
}

static KmDateTime any_date_time(void) {
    KmDateTime when = {.kind = any_int(KM_DATA_OFFSET_DATE_TIME, KM_DATA_TIME)};
    if (when.kind != KM_DATA_TIME)
        when = (KmDateTime){when.kind, any_int(0, 9999), any_int(1, 12), .day = any_int(1, 31)};
    if (when.kind == KM_DATA_DATE) return when;
    when.hour = any_int(0, 23);
    when.minute = any_int(0, 59);
    when.second = any_int(0, 60);
    when.nanosecond = MAYBE(any_int(0, 999999999));
    when.offset = MAYBE(any_int(-1439, 1439));
    return when;
}

static const char *any_file(void) {
    return any_path_of("a.toml", "a.toml", "b.toml", "a.json", "out.toml", "out.json");
}

static const char *any_output_file(void) {
    return any_output(any_bool() ? "out.toml" : "out.json");
}
static KmDataFormat any_format(void) { return any_enum(KM_TSV + 1); }

// Whatever edits came before, Koma can read what it writes.
static void write_and_read_back(KmValue value, KmDataFormat format) {
    const char *text = km_value_text(value, format);
    if (!text || km_kind_of(value) != KM_DATA_TABLE) return;
    KmData copy = km_data_parse(text, format);
    if (!km_ok(copy)) fail_call(km_format("this can be read: %s\n%s", text, km_error(copy)));
    expect(km_count_of(km_at(copy)) == km_count_of(value));
    km_free(copy);
}

static void expect_fault(KmDataFault fault) {
    expect_text(fault.before);
    expect_text(fault.after);
    expect_text(fault.cause);
}

static void edit_in_a_loop(KmValue container) {
    km_each_value(item, container) {
        if (one_in(4)) km_value_erase(item);
        if (one_in(4)) km_put_int(any_place(), 1);
    }
}

// A large table has an index of its keys.
static void crowd(KmValue table) {
    for (int i = 0; i < 40; i++) km_set_int(table, km_format("k%d", below(60)), i);
    for (int i = 0; i < 9; i++) km_erase(table, km_format("k%d", below(60)));
}

static void document_calls(void) {
    MAKE(DATA, km_data_load(any_path_of("a.toml", "b.toml", "a.json")));
    MAKE(DATA, km_data_open(any_file()));
    SELDOM(keep(DATA, km_data_parse((char *)any_content_like("a.toml").data, any_format()).id));
    SELDOM(keep(DATA, km_data().id));
    SELDOM(km_data_save(any_data(), any_output_file()));
    CALL(expect_fault(km_data_fault(any_data())));
    OFTEN(write_and_read_back(any_bool() ? km_at(any_data()) : any_value(), any_format()));
    CALL(expect_text(km_spell(any_value())));

    OFTEN(remembered(km_value_at(any_place())));
    SELDOM(expect_text(km_kind_name(any_enum(KM_DATA_TABLE + 1))));
    CALL(expect_within(km_count_of(any_value()), 0, INT_MAX));
    CALL(expect_text(km_key_of(any_value())));
    CALL(expect_within(km_index_of(any_value()), -1, INT_MAX));
    CALL(remembered(km_first_in(any_value())));
    CALL(remembered(km_next_after(any_value())));
}

#define GET_ITEMS(get, Type)        \
    SELDOM(int room = any_count(5); \
           expect_within(get(any_value(), lend_items(room, sizeof(Type)), room), 0, 5))

static void reading_calls(void) {
    CALL(km_as_bool(any_value(), false));
    CALL(km_as_int(any_value(), 0));
    CALL(km_as_int64(any_value(), 0));
    CALL(km_as_uint64(any_value(), 0));
    CALL(km_as_float(any_value(), 0));
    CALL(km_as_double(any_value(), 0));
    CALL(KmValue value = any_value(); expect(!km_as_string(value, "")[km_string_size(value)]));
    CALL(km_as_date_time(any_value(), any_date_time()));
    CALL(km_as_vec2(any_value(), any_point()));
    CALL(km_as_color(any_value(), any_color()));
    GET_ITEMS(km_as_bools, bool);
    GET_ITEMS(km_as_ints, int);
    GET_ITEMS(km_as_int64s, int64_t);
    GET_ITEMS(km_as_floats, float);
    GET_ITEMS(km_as_doubles, double);
    GET_ITEMS(km_as_strings, const char *);
}

static void editing_calls(void) {
    CALL(remembered(km_put_bool(any_place(), any_bool())));
    CALL(remembered(km_put_int(any_place(), any_bool() ? any_int(0, 9) : (int64_t)any_bits())));
    CALL(remembered(km_put_float(any_place(), any_length())));
    CALL(remembered(km_put_double(any_place(), any_double(-1e6, 1e6))));
    CALL(remembered(km_put_string(any_place(), any_string())));
    CALL(km_put_string(any_place(),
                       any_bool() ? km_as_string(any_value(), nullptr) : km_key_of(any_value())));
    CALL(remembered(km_put_date_time(any_place(), any_date_time())));
    CALL(remembered(km_put_vec2(any_place(), any_point())));
    CALL(remembered(km_put_color(any_place(), any_color())));
    CALL(remembered(km_put_empty(any_place(), any_bool() ? any_int(KM_DATA_ARRAY, KM_DATA_TABLE)
                                                         : any_enum(3))));
    CALL(remembered(km_put_copy(any_place(), any_value())));
    CALL(km_value_erase(any_value()));
    SELDOM(crowd(any_value()));
    SELDOM(edit_in_a_loop(any_value()));
}

typedef enum Mood { GLAD, SAD } Mood;
KM_ENUM(Mood, "glad", "sad");

typedef struct Code {
    int number;
} Code;

static const char *format_code(Code code) { return OR_NULL(km_format("c%d", code.number)); }
static bool parse_code(const char *text, Code *code) {
    return code->number = (unsigned char)*text, *text == 'c';
}
KM_TEXT_FORM(Code, format_code, parse_code);

typedef struct Thing {
    const char *name;
    Mood mood;
    Code code;
} Thing;

static const Thing new_thing = {"new", SAD, {7}};
KM_STRUCT_FROM(Thing, new_thing, KM_FIELD(name), KM_FIELD(mood, Mood), KM_FIELD(code, Code));

typedef struct Game {
    char name[8];
    int level;
    double x;
    float a[3];
    KmVec2 position;
    KmColor color;
    KmDateTime when;
    KmArray(Thing) items;
} Game;

KM_STRUCT(Game, KM_FIELD(name), KM_FIELD(level), KM_FIELD(x), KM_ARRAY_FIELD(a), KM_FIELD(position),
          KM_FIELD(color), KM_FIELD(when), KM_LIST_FIELD(items, Thing));

static Game game;

void reset_data(void) {
    km_array_free(game.items);
    game = (Game){};
    memset(found, 0, sizeof found);
}

static void play_the_game(void) {
    // All of the name's bytes may be used, which leaves it with no end.
    memcpy(game.name, ONE_OF(const char *, "hero\0\0\0", "猫猫\0", "12345678", "猫猫猫"), 8);
    game.level = any_int(0, 9);
    game.x = any_double(0, 1);
    game.position = any_point();
    game.color = any_color();
    game.when = any_date_time();
    km_array_clear(game.items);
    for (int count = below(4); count > 0; count--)
        km_push(game.items,
                (Thing){ONE_OF(const char *, "a", "", "猫", nullptr), any_enum(2), {count}});
}

typedef struct Object {
    const KmType *type;
    void *at;
} Object;

static Object any_object(void) {
#define NAME_TYPE(Type, name, STORAGE) km_type_##name,
    static const KmType *(*const types[])(void) = {KM_DETAIL_KNOWN_TYPES(NAME_TYPE) km_type_chars,
                                                   km_type_Mood, km_type_Thing};
    if (any_bool()) return (Object){OR_NULL(km_type_Game()), OR_NULL(&game)};
    const KmType *type = ANY(types)();
    note_text(type->name);
    uint8_t *bytes = lend(type->size);
    // Any bytes will do, but not for a pointer or a bool.
    bool is_numbers = type->storage != KM_STORED_AS_STRING && type->storage != KM_STORED_AS_BOOL &&
                      type != km_type_Thing();
    for (size_t i = 0; is_numbers && i < type->size; i++) bytes[i] = (uint8_t)MAYBE(below(256));
    return (Object){type, bytes};
}

static void saving_calls(void) {
    CALL(play_the_game());
    SELDOM(Object it = any_object(); km_object_save(it.type, it.at, any_output_file()));
    CALL(Object it = any_object(); km_object_load(it.type, it.at, any_file()));
    CALL(Object it = any_object(); remembered(km_object_store(it.type, it.at, any_place())));
    OFTEN(Object it = any_object(); km_object_fetch(it.type, it.at, any_value()));
    CALL(Object it = any_object();
         km_object_from_text(it.type, it.at, any_string_like(km_object_to_text(it.type, it.at))));
    CALL(Object it = any_object();
         km_object_from_text(it.type, it.at, any_string_like(km_spell(any_value()))));
}

void data_calls(void) {
    document_calls();
    reading_calls();
    editing_calls();
    saving_calls();
}
