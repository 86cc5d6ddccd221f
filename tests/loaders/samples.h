// A small file of every format that Koma reads, made in the scratch folder.
#ifndef KOMA_TESTS_LOADERS_SAMPLES_H
#define KOMA_TESTS_LOADERS_SAMPLES_H

#include "image/samples.h"
#include "loaders.h"

typedef enum Framing {
    TEXT,   // a part of it may well be a whole file
    BINARY, // likewise
    FRAMED  // binary, and known to be cut off when it is
} Framing;

typedef struct Specimen {
    const char *name;
    Loader *loader;
    Framing framing;
    const char *through; // the file to load, if that is another, which names this one
} Specimen;

// JSON is written here with ' for ".
static const char *const texts[][2] = {
    {"save.toml",
     "# Slot 1\nname = \"勇者\\u00e9\"\nlevel = 0x1f\nmood = 'calm'\nscores = [1, 2_000, -3]\n"
     "at = [1.5, 2e3]\ntint = \"#ff8000\"\nwhen = 2026-01-02T03:04:05.5+09:00\n"
     "notes = \"\"\"a\\\n  b\"\"\"\nother.a = {b = [true, inf], c = 07:08:09}\n\n"
     "[[items]]\ncount = 3\n[[items]]\ncount = 4 # more\n"},
    {"save.json",
     "{'name': '勇者\\ud83d\\ude00', 'level': 31, 'mood': 'wild', 'scores': [1, 2000, -3],\n"
     " 'at': [1.5, 2e3], 'tint': '#ff8000', 'when': '2026-01-02',\n"
     " 'other': {'a': [true, -0.5, 9223372036854775807]},\n"
     " 'items': [{'count': 3}, {'count': 4}]}\n"},
    {"table.csv", "name,price,note\r\n勇者,007,\"a, \"\"b\"\"\nc\"\r\n\r\n\"\",-1.5e3\r\n"},
    {"level.txt", "#####\n#.p🌲#\n#...#\n#####\n"},
    {"level.tmj",
     "{'width':3,'height':2,'tilewidth':8,'tileheight':8,'orientation':'orthogonal',"
     "'parallaxoriginx':1,'properties':[{'name':'sky','type':'color','value':'#ff102030'}],"
     "'tilesets':[{'firstgid':1,'source':'tiles.tsj'}],'layers':["
     "{'type':'tilelayer','name':'ground','width':3,'height':2,'opacity':0.5,'offsetx':1,"
     "'data':[1,2,0,2147483651,4,1]},"
     "{'type':'imagelayer','image':'alpha.png','repeatx':true,'repeaty':true,'parallaxx':0.5},"
     "{'type':'group','offsety':2,'layers':[{'type':'objectgroup','name':'things','objects':["
     "{'id':1,'template':'chest.tj','x':4,'y':9},{'id':2,'gid':2,'x':1,'y':9,'width':8,'height':8},"
     "{'id':3,'x':2,'y':2,'rotation':30,'polygon':[{'x':0,'y':0},{'x':5,'y':1},{'x':2,'y':6}]},"
     "{'id':4,'ellipse':true,'x':3,'y':3,'width':4,'height':5}]}]}]}"},
    {"endless.tmj",
     "{'infinite':true,'tilewidth':8,'tileheight':8,'tilesets':[{'firstgid':1,'source':'tiles.tsj'}"
     "],"
     "'layers':[{'type':'tilelayer','compression':'zlib','chunks':["
     "{'x':-2,'y':0,'width':2,'height':2,'data':'eJxjZGBgYAJiZiBmAWIAAGAACw=='}]},"
     "{'type':'tilelayer','chunks':[{'x':0,'y':2,'width':2,'height':1,'data':'AQAAAAIAAAA='}]}]}"},
    {"tiles.tsj",
     "{'name':'tiles','image':'alpha.png','tilewidth':8,'tileheight':8,'columns':2,'tilecount':4,"
     "'margin':0,'spacing':1,'tileoffset':{'x':1,'y':2},'transparentcolor':'#c80028','tiles':["
     "{'id':0,'properties':[{'name':'solid','value':true},{'name':'cost','value':2}]},"
     "{'id':1,'animation':[{'tileid':1,'duration':20},{'tileid':2,'duration':30}]},"
     "{'id':3,'image':'alpha.png','x':1,'y':1,'width':9,'height':9}]}"},
    {"chest.tj", "{'type':'template','tileset':{'firstgid':1,'source':'tiles.tsj'},'object':"
                 "{'name':'chest','gid':3,'width':8,'height':8,'rotation':10,"
                 "'properties':[{'name':'gold','type':'int','value':5}]}}"},
    {"hero.json",
     "{'frames':{'a':{'frame':{'x':0,'y':0,'w':8,'h':8},'duration':100,'sourceSize':{'w':10,'h':10}"
     ","
     "'spriteSourceSize':{'x':1,'y':1,'w':8,'h':8}},'b':{'frame':{'x':8,'y':0,'w':8,'h':8},"
     "'duration':50}},'meta':{'image':'alpha.png','frameTags':["
     "{'name':'run','from':0,'to':1,'direction':'pingpong','repeat':'3'}]}}"},
    {"model.obj",
     "mtllib model.mtl\nv 0 0 0 1 0 0\nv 1 0 0\nv 1 1 0.5\nv 0.5 0.4 0\nv 0 1 0\nvt 0 1\n"
     "vt 0.5 0\nvn 0 0 1\nusemtl skin\ns 1\nf 1/1 2/2 3/1 4/2 5/1\nusemtl glass\n"
     "f -1//1 -2//1 \\\n -3//1\n"},
    {"model.mtl", "newmtl skin\nKd 1 0.5 0.2\nKs 0.3 0.3 0.3\nNs 40\nmap_Kd -s 1 1 1 alpha.png\n"
                  "newmtl glass\nd 0.5\nKe 0.1 0 0\n"},
    {"shade.glsl", "uniform float amount; // of grey\nvec4 shade(vec2 uv, vec4 color) {\n"
                   "    return mix(km_texture(uv) * color, vec4(0.5), amount);\n}\n"}};

static const char gltf_text[] =
    "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
    "'nodes':[{'children':[1],'scale':[1,2,1]},{'mesh':0,'rotation':[0,0,0,1]}],"
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'indices':2,'material':0,"
    "'mode':4}]}],'materials':[{'alphaMode':'MASK','alphaCutoff':0.5,'pbrMetallicRoughness':"
    "{'baseColorFactor':[1,1,0,1],'baseColorTexture':{'index':0}}}],'textures':[{'source':0}],"
    "'images':[{'uri':'alpha.png'}],'accessors':["
    "{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3','sparse':{'count':1,"
    "'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':0}}},"
    "{'bufferView':0,'byteOffset':4,'componentType':5126,'count':3,'type':'VEC2'},"
    "{'bufferView':1,'componentType':5123,'count':3,'type':'SCALAR'}],"
    "'bufferViews':[{'buffer':0,'byteLength':36,'byteStride':12},"
    "{'buffer':0,'byteOffset':36,'byteLength':6}],'buffers':[{%s'byteLength':44}]}";

static char *with_quotes(const char *json) {
    char *text = (char *)km_format("%s", json);
    for (char *at = text; *text == '{' && (at = strchr(at, '\''));) *at = '"';
    return text;
}

static const char *write_text(const char *name, const char *text) {
    return scratch_file(name, with_quotes(text), strlen(text));
}

static void write_gltf(void) {
    const struct {
        float positions[9];
        uint16_t indices[4];
    } buffer = {{0, 0, 0, 1, 0, 0, 0, 1, 0}, {0, 1, 2}};
    scratch_file("model.bin", &buffer, sizeof buffer);
    write_text("model.gltf", km_format(gltf_text, "'uri':'model.bin',"));

    const char *json = with_quotes(km_format(gltf_text, ""));
    uint32_t length = ((uint32_t)strlen(json) + 3) / 4 * 4, size = 28 + length + sizeof buffer;
    uint8_t *glb = memset(km_frame_memory(size), ' ', size);
    memcpy(glb, (uint32_t[]){0x46546C67, 2, size, length, 0x4E4F534A}, 20);
    memcpy(glb + 20, json, strlen(json)); // NOLINT(bugprone-not-null-terminated-result)
    memcpy(glb + 20 + length, (uint32_t[]){sizeof buffer, 0x4E4942}, 8);
    memcpy(glb + 28 + length, &buffer, sizeof buffer);
    scratch_file("model.glb", glb, size);
}

static void write_fonts(void) {
    static const char *const fonts[][2] = {
        {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "outlines.ttf"},
        {KOMA_BUILD_DIR "/fonts/Mplus1-Regular.otf", "outlines.otf"},
        {KOMA_BUILD_DIR "/fonts/NotoColorEmoji.ttf", "pictures.ttf"}};
    for (int i = 0; i < km_count(fonts); i++)
        shell(km_format("LC_ALL=C.UTF-8 hb-subset '%s' --text='" LETTERS "' -o %s", fonts[i][0],
                        fonts[i][1]));
}

// Each lasts over a second, since shorter music is not streamed.
static void write_sounds(void) {
    shell("sox -R -r 8000 -c 2 -n -b 16 tone.wav synth 1.1 sine 441 sine 882 vol 0.5 &&"
          "sox -R tone.wav -e ima-adpcm ima.wav && sox -R tone.wav -e ms-adpcm ms.wav &&"
          "sox -R tone.wav --comment LOOPSTART=99 tone.flac &&"
          "sox -R tone.wav -r 44100 --comment LOOPSTART=99 tone.ogg &&"
          "lame --quiet -b 32 --resample 16 --tt title --id3v2-only tone.wav tone.mp3");
}

static const Specimen other_specimens[] = {
    {"sample.qoi", use_image, FRAMED, nullptr},     {"sample.svg", use_texture, TEXT, nullptr},
    {"sample.svg", use_svg, TEXT, nullptr},         {"moving.gif", use_flipbook, FRAMED, nullptr},
    {"moving.webp", use_flipbook, FRAMED, nullptr}, {"outlines.ttf", use_font, FRAMED, nullptr},
    {"outlines.otf", use_font, FRAMED, nullptr},    {"pictures.ttf", use_font, FRAMED, nullptr},
    {"tone.wav", use_sound, FRAMED, nullptr},       {"ima.wav", use_sound, FRAMED, nullptr},
    {"ms.wav", use_music, FRAMED, nullptr},         {"tone.flac", use_sound, FRAMED, nullptr},
    {"tone.flac", use_music, FRAMED, nullptr},      {"tone.ogg", use_sound, BINARY, nullptr},
    {"tone.ogg", use_music, BINARY, nullptr},       {"tone.mp3", use_sound, BINARY, nullptr},
    {"tone.mp3", use_music, BINARY, nullptr},       {"save.toml", use_document, TEXT, nullptr},
    {"save.json", use_document, TEXT, nullptr},     {"table.csv", use_table, TEXT, nullptr},
    {"save.toml", use_save, TEXT, nullptr},         {"save.json", use_save, TEXT, nullptr},
    {"level.txt", use_text_map, TEXT, nullptr},     {"level.tmj", use_tiled_map, TEXT, nullptr},
    {"endless.tmj", use_tiled_map, TEXT, nullptr},  {"tiles.tsj", use_tiled_map, TEXT, "level.tmj"},
    {"chest.tj", use_tiled_map, TEXT, "level.tmj"}, {"hero.json", use_sheet, TEXT, nullptr},
    {"model.obj", use_mesh, TEXT, nullptr},         {"model.mtl", use_mesh, TEXT, "model.obj"},
    {"model.gltf", use_mesh, TEXT, nullptr},        {"model.bin", use_mesh, FRAMED, "model.gltf"},
    {"model.glb", use_mesh, FRAMED, nullptr},       {"shade.glsl", use_shader, TEXT, nullptr},
    {"script.txt", use_script, TEXT, nullptr},      {"recording.txt", use_script, TEXT, nullptr}};

static Specimen specimens[km_count(samples) + km_count(other_specimens)];

// KOMA_TEST_SPECIMEN=.ogg tries only the files with that in their names.
static bool is_wanted(const char *name) {
    const char *only = getenv("KOMA_TEST_SPECIMEN");
    return !only || strstr(name, only);
}

static int write_specimens(void **state) {
    write_source();
    for (int i = 0; i < km_count(samples); i++) {
        write_sample(samples[i]);
        specimens[i] = (Specimen){samples[i].name, use_image, FRAMED, nullptr};
    }
    memcpy(specimens + km_count(samples), other_specimens, sizeof other_specimens);
    write_animations();
    scratch_file("sample.qoi", sample_qoi, sizeof sample_qoi);
    write_text("sample.svg", sample_svg);
    for (int i = 0; i < km_count(texts); i++) write_text(texts[i][0], texts[i][1]);
    write_gltf();
    write_fonts();
    write_sounds();
    shell("cp '" KOMA_SOURCE_DIR "'/tests/loaders/stored/0.1/*.txt .");
    return 0;
}

#endif
