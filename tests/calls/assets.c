#include "calls/assets.h"

#include "calls/journal.h"
#include "game/json.h"
#include "support/program.h"

#include <unistd.h>

typedef struct Asset {
    const char *name, *text; // with ' for "
} Asset;

// clang-format off
static const Asset assets[] = {
    {"a.toml",
     "# A comment\nname = 'é\\u0000猫'\nlevel = 3 # another\nx = 1.5\ny = -inf\n"
     "position = [1, 2.5]\ncolor = '#ff8000'\nwhen = 1979-05-27T07:32:00.5+09:00\n"
     "a = [1, 2, 3]\nb = {a = [true, false], b.a = 07:32:00, x = ['a', 'b']}\n"
     "[table]\nx = 0x10\ny = 1e400\n[table.a]\nwhen = 2024-02-29\n"
     "[[items]]\nname = 'one'\n[[items]]\nmood = 'glad'\n"},
    {"b.toml",
     "name = 'hero'\r\nlevel = 9223372036854775807\r\nx = nan\r\na.b.a = [\r\n  0.5, # half\r\n"
     "  [1, 0, 0],\r\n]\r\n\r\n[table]\r\nx = 2\r\ny = 3\r\n[[items]]\r\n[items.a]\r\nb = true"},
    {"a.json",
     "{'name':'x','level':18446744073709551615,'a':[1.5,2,null,'nan'],'b':{'x':1,'y':2},"
     "'color':[1,0.5,0,1],'when':'2020-01-01','items':[{'name':'one','mood':'sad'},{}],'':[[]]}"},
    {"broken.toml", "a = [1, \n猫 = = 2"},
    {"empty", ""},
    {"a.svg",
     "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='10'><circle cx='5' cy='5' r='4' "
     "fill='red'/><path d='M10 1L19 9Q10 9 12 3' stroke='blue' stroke-dasharray='2'/></svg>"},
    {"a.glsl",
     "uniform sampler2D picture; uniform float a; uniform vec2 b; uniform vec4 color;\n"
     "/* Whole */ uniform int level; // numbers\nuniform mat3 table; uniform vec3 items[4];\n"
     "vec4 shade(vec2 uv, vec4 c) { return km_sample(picture, uv + b) * a * color * c +\n"
     "    km_texture(uv) + vec4(table * items[level & 3], 0.0); }\n"},
    {"b.glsl",
     "uniform bool a;\nvec4 shade(vec2 uv, vec4 c) { return a ? c.bgra : c; }\n"
     "void deform(inout vec3 position, inout vec3 normal, vec2 uv) { position += 0.1 * normal; }\n"},
    {"a.obj",
     "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nvt 1 1\nusemtl a\n"
     "f 1/1 2/2 3/1 4/2\nusemtl b\nf 1 2 5\nf 2 3 5\n"},
    {"a.mtl", "newmtl a\nmap_Kd a.png\nnewmtl b\nKd 1 0 0\nd 0.5\nNs 50\n"},
    {"a.gltf",
     "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0,'scale':[1,-2,1]}],"
     "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'buffers':[{'byteLength':36,'uri':"
     "'data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA'}],"
     "'bufferViews':[{'buffer':0,'byteLength':36}],"
     "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'}]}"},
    {"sheet.json",
     "{'frames':[{'frame':{'x':0,'y':0,'w':8,'h':8},'duration':100},"
     "{'frame':{'x':8,'y':0,'w':4,'h':6},'duration':30,'sourceSize':{'w':8,'h':8},"
     "'spriteSourceSize':{'x':2,'y':1,'w':4,'h':6}}],'meta':{'image':'a.png','frameTags':["
     "{'name':'a','from':0,'to':1,'direction':'pingpong'},"
     "{'name':'b','from':0,'to':1,'direction':'reverse','repeat':'2'}]}}"},
    {"map.txt", "a......b\n..aa....\n....猫猫..\n.b...a..\naaaa.aaa\n"},
    {"map.tmj",
     "{'width':3,'height':2,'tilewidth':16,'tileheight':16,"
     "'properties':[{'name':'a','type':'int','value':5}],"
     "'tilesets':[{'firstgid':1,'name':'a','image':'a.png','tilewidth':8,'tileheight':8,"
     "'columns':2,'tilecount':4,'tiles':[{'id':0,'animation':[{'tileid':0,'duration':50},"
     "{'tileid':3,'duration':20}]},{'id':1,'properties':[{'name':'solid','type':'bool',"
     "'value':true},{'name':'a','type':'float','value':0.5}]}]}],"
     "'layers':[{'type':'tilelayer','name':'a','width':3,'height':2,"
     "'data':[1,0,2,536870915,2147483650,4],'properties':[{'name':'b','value':'x'}]},"
     "{'type':'group','name':'table','offsetx':4,'opacity':0.5,'layers':["
     "{'type':'tilelayer','name':'b','width':3,'height':2,'parallaxx':0.5,'data':[0,3,0,0,0,1]},"
     "{'type':'imagelayer','name':'picture','image':'a.png','repeatx':true,'repeaty':true},"
     "{'type':'objectgroup','name':'items','objects':["
     "{'id':1,'name':'a','x':4,'y':20,'width':8,'height':8,'gid':2,'rotation':30},"
     "{'id':2,'name':'b','x':1,'y':2,'polygon':[{'x':0,'y':0},{'x':9,'y':0},{'x':0,'y':9}],"
     "'properties':[{'name':'a','value':true}]},"
     "{'id':3,'type':'a','x':9,'y':9,'width':8,'height':4,'ellipse':true}]}]}]}"},
};
// clang-format on

static const char *const outputs[] = {"out.png", "out.jpg",  "out.toml",        "out.json",
                                      "out",     "出力.PNG", "out.toml.broken", "out\xff.json"};

void write_assets(void) {
    assert_int_equal(chdir(scratch_path("")), 0);
    setenv("XDG_DATA_HOME", scratch_path("saves"), 1);
    for (int i = 0; i < km_count(assets); i++) json_file(assets[i].name, assets[i].text);
    Program shell = run_program(
        "sh", .folder = scratch_path(""),
        .arguments = {"-ec", "convert -size 16x16 gradient:red-none a.png; "
                             "for format in jpg webp bmp tga; do convert a.png a.$format; done;"
                             "convert -delay 5 -size 9x7 xc:red xc:none xc:blue a.gif;"
                             "sox -R -r 22050 -c 2 -n -b 16 a.wav synth 0.2 sine 441 vol 0.5;"
                             "sox a.wav -c 1 a.flac; sox a.wav a.ogg; lame --quiet a.wav a.mp3"});
    if (shell.status) fail_msg("cannot make the assets: %s", shell.errors);
}

void delete_outputs(void) {
    for (int i = 0; i < km_count(outputs); i++) remove(outputs[i]);
}

const char *any_output(const char *usual) {
    if (!is_wild()) return lend_text(usual);
    return lend_text(one_in(2)
                         ? ANY(outputs)
                         : ONE_OF(const char *, nullptr, "", ".", "empty/out.png", "no/out.toml"));
}

const char *any_path_like(const char *usual) {
    if (!is_wild()) return lend_text(usual);
    if (one_in(2)) return lend_text(ANY(assets).name);
    return lend_text(one_in(2) ? ANY(outputs)
                               : ONE_OF(const char *, nullptr, "", ".", "missing.png", "\xe3\x81",
                                        "a.png/", "a.wav", "a.gif", "%s%n"));
}

KmBytes any_content_like(const char *usual) {
    KmBytes file = km_read_file(any_path_like(usual), 1 << 20);
    if (!file.data) return file;
    size_t size = is_wild() ? (size_t)below((int)file.size + 1) : file.size;
    KmBytes copy = {memcpy(lend(size + 1), file.data, size), size, nullptr};
    free(file.data);
    return copy;
}
