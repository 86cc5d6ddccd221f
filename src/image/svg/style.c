#include "image/svg/style.h"

#include <SDL3/SDL_stdinc.h>

#define SPACES " \t\r\n"

constexpr int MOST_PROPERTIES = 100;
constexpr int MOST_STYLE_BYTES = 1 << 16;

static char *trimmed(char *text) {
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length && strchr(SPACES, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

static void blank_comments(char *css) {
    while ((css = strstr(css, "/*"))) {
        const char *end = strstr(css + 2, "*/");
        size_t length = end ? (size_t)(end + 2 - css) : strlen(css);
        memset(css, ' ', length);
    }
}

// Ends the block that `css` is in, with any blocks inside it, and gives what follows.
static char *end_block(char *css) {
    for (int depth = 1; *css; css++) {
        depth += (*css == '{') - (*css == '}');
        if (depth) continue;
        *css = '\0';
        return css + 1;
    }
    return css;
}

static void add_rule(SvgSheet *sheet, const char *selector, const char *declarations) {
    if (strpbrk(selector, SPACES ">+~[:@") || sheet->rules.count == SVG_MOST_RULES) {
        sheet->incomplete = true;
        return;
    }
    int specificity = *selector != '*' && *selector != '.' && *selector != '#';
    for (const char *c = selector; *c; c++) specificity += *c == '#' ? 16 : *c == '.' ? 2 : 0;
    int rank = min_int(specificity, 1000) * SVG_MOST_RULES + sheet->rules.count;
    BUFFER_PUSH(sheet->rules, (SvgRule){selector, declarations, rank});
}

static int compare_rules(const void *a, const void *b) {
    return ((const SvgRule *)a)->rank - ((const SvgRule *)b)->rank;
}

SvgSheet km__svg_sheet(char *css) {
    SvgSheet sheet = {};
    blank_comments(css);
    for (char *open; (open = strchr(css, '{'));) {
        *open = '\0';
        // A statement such as @import ends in a semicolon, and is never followed.
        char *selectors = strrchr(css, ';') ? strrchr(css, ';') + 1 : css, *rest = nullptr;
        css = end_block(open + 1);
        for (char *one; (one = SDL_strtok_r(selectors, ",", &rest)); selectors = nullptr)
            add_rule(&sheet, trimmed(one), open + 1);
    }
    if (sheet.rules.count)
        qsort(sheet.rules.items, (size_t)sheet.rules.count, sizeof(SvgRule), compare_rules);
    return sheet;
}

static bool has_word(const char *words, const char *word, size_t length) {
    for (size_t size; words && *(words += strspn(words, SPACES)); words += size) {
        size = strcspn(words, SPACES);
        if (size == length && memcmp(words, word, length) == 0) return true;
    }
    return false;
}

static bool matches(const char *selector, const char *tag, const char *id, const char *classes) {
    for (size_t length; *selector; selector += length) {
        const char *words = *selector == '#' ? id : *selector == '.' ? classes : tag;
        selector += words != tag;
        length = strcspn(selector, ".#");
        if (*selector != '*' && !has_word(words, selector, length)) return false;
    }
    return true;
}

static SvgProperty *find_property(const SvgStyle *style, const char *name) {
    for (int i = 0; i < style->properties.count; i++)
        if (same_text(style->properties.items[i].name, name)) return &style->properties.items[i];
    return nullptr;
}

static void set_property(SvgStyle *style, SvgProperty property) {
    SvgProperty *earlier = find_property(style, property.name);
    if (earlier)
        *earlier = property;
    else if (style->properties.count < MOST_PROPERTIES)
        BUFFER_PUSH(style->properties, property);
}

static void add_declarations(SvgStyle *style, const char *declarations) {
    if (!declarations || style->text.count >= MOST_STYLE_BYTES) return;
    put_terminated(&style->text,
                   (Slice){declarations, SDL_strnlen(declarations, MOST_STYLE_BYTES)});
    put_terminated(&style->text, slice_of(";"));
}

void km__svg_style(const SvgSheet *sheet, const SvgNode *node, SvgStyle *out) {
    out->properties.count = out->text.count = 0;
    for (int i = 0; i < node->attribute_count; i++) set_property(out, node->attributes[i]);

    const char *id = km__svg_attribute(node, "id"), *classes = km__svg_attribute(node, "class");
    for (int i = 0; i < sheet->rules.count; i++)
        if (matches(sheet->rules.items[i].selector, node->tag, id, classes))
            add_declarations(out, sheet->rules.items[i].declarations);
    add_declarations(out, km__svg_attribute(node, "style"));
    if (!out->text.count) return;

    char *text = out->text.items, *rest = nullptr;
    for (char *name; (name = SDL_strtok_r(text, ";", &rest)); text = nullptr) {
        char *value = strchr(name, ':');
        if (!value) continue;
        *value++ = '\0';
        value[strcspn(value, "!")] = '\0';
        set_property(out, (SvgProperty){trimmed(name), trimmed(value)});
    }
}

const char *km__svg_property(const SvgStyle *style, const char *name) {
    const SvgProperty *property = find_property(style, name);
    return property ? property->value : nullptr;
}
