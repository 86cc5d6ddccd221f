// The GL calls that Koma makes. All are in both OpenGL 3.3 core and OpenGL ES 3.0.
#ifndef KOMA_RENDER_GL_API_H
#define KOMA_RENDER_GL_API_H

#include "render/gl/gl_renderer.h"

// Otherwise SDL includes windows.h for this, whose macros take names such as `near` and `far`.
#if defined _WIN32 && !defined APIENTRY
#define APIENTRY __stdcall
#endif
#include <SDL3/SDL_opengl.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(void, ActiveTexture, GLenum) \
    X(void, AttachShader, GLuint, GLuint) \
    X(void, BindBuffer, GLenum, GLuint) \
    X(void, BindFramebuffer, GLenum, GLuint) \
    X(void, BindRenderbuffer, GLenum, GLuint) \
    X(void, BindSampler, GLuint, GLuint) \
    X(void, BindTexture, GLenum, GLuint) \
    X(void, BindVertexArray, GLuint) \
    X(void, BlendEquationSeparate, GLenum, GLenum) \
    X(void, BlendFuncSeparate, GLenum, GLenum, GLenum, GLenum) \
    X(void, BlitFramebuffer, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLbitfield, GLenum) \
    X(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum) \
    X(GLenum, CheckFramebufferStatus, GLenum) \
    X(void, Clear, GLbitfield) \
    X(void, ClearColor, GLfloat, GLfloat, GLfloat, GLfloat) \
    X(void, CompileShader, GLuint) \
    X(GLuint, CreateProgram, void) \
    X(GLuint, CreateShader, GLenum) \
    X(void, DeleteBuffers, GLsizei, const GLuint *) \
    X(void, DeleteFramebuffers, GLsizei, const GLuint *) \
    X(void, DeleteProgram, GLuint) \
    X(void, DeleteShader, GLuint) \
    X(void, DeleteTextures, GLsizei, const GLuint *) \
    X(void, DepthFunc, GLenum) \
    X(void, DepthMask, GLboolean) \
    X(void, Disable, GLenum) \
    X(void, DisableVertexAttribArray, GLuint) \
    X(void, DrawArrays, GLenum, GLint, GLsizei) \
    X(void, DrawArraysInstanced, GLenum, GLint, GLsizei, GLsizei) \
    X(void, DrawElements, GLenum, GLsizei, GLenum, const void *) \
    X(void, DrawElementsInstanced, GLenum, GLsizei, GLenum, const void *, GLsizei) \
    X(void, Enable, GLenum) \
    X(void, EnableVertexAttribArray, GLuint) \
    X(void, Finish, void) \
    X(void, Flush, void) \
    X(void, FramebufferRenderbuffer, GLenum, GLenum, GLenum, GLuint) \
    X(void, FramebufferTexture2D, GLenum, GLenum, GLenum, GLuint, GLint) \
    X(void, FrontFace, GLenum) \
    X(void, GenBuffers, GLsizei, GLuint *) \
    X(void, GenerateMipmap, GLenum) \
    X(void, GenFramebuffers, GLsizei, GLuint *) \
    X(void, GenRenderbuffers, GLsizei, GLuint *) \
    X(void, GenSamplers, GLsizei, GLuint *) \
    X(void, GenTextures, GLsizei, GLuint *) \
    X(void, GenVertexArrays, GLsizei, GLuint *) \
    X(void, GetActiveUniform, GLuint, GLuint, GLsizei, GLsizei *, GLint *, GLenum *, GLchar *) \
    X(GLenum, GetError, void) \
    X(void, GetFloatv, GLenum, GLfloat *) \
    X(void, GetIntegerv, GLenum, GLint *) \
    X(void, GetProgramInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    X(void, GetProgramiv, GLuint, GLenum, GLint *) \
    X(void, GetShaderInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    X(void, GetShaderiv, GLuint, GLenum, GLint *) \
    X(const GLubyte *, GetString, GLenum) \
    X(const GLubyte *, GetStringi, GLenum, GLuint) \
    X(GLint, GetUniformLocation, GLuint, const GLchar *) \
    X(void, LinkProgram, GLuint) \
    X(void, PixelStorei, GLenum, GLint) \
    X(void, ReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *) \
    X(void, RenderbufferStorageMultisample, GLenum, GLsizei, GLenum, GLsizei, GLsizei) \
    X(void, SamplerParameteri, GLuint, GLenum, GLint) \
    X(void, Scissor, GLint, GLint, GLsizei, GLsizei) \
    X(void, ShaderSource, GLuint, GLsizei, const GLchar *const *, const GLint *) \
    X(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *) \
    X(void, TexParameteri, GLenum, GLenum, GLint) \
    X(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *) \
    X(void, Uniform1fv, GLint, GLsizei, const GLfloat *) \
    X(void, Uniform1i, GLint, GLint) \
    X(void, Uniform1iv, GLint, GLsizei, const GLint *) \
    X(void, Uniform2fv, GLint, GLsizei, const GLfloat *) \
    X(void, Uniform2iv, GLint, GLsizei, const GLint *) \
    X(void, Uniform3fv, GLint, GLsizei, const GLfloat *) \
    X(void, Uniform3iv, GLint, GLsizei, const GLint *) \
    X(void, Uniform4fv, GLint, GLsizei, const GLfloat *) \
    X(void, Uniform4iv, GLint, GLsizei, const GLint *) \
    X(void, UniformMatrix2fv, GLint, GLsizei, GLboolean, const GLfloat *) \
    X(void, UniformMatrix3fv, GLint, GLsizei, GLboolean, const GLfloat *) \
    X(void, UniformMatrix4fv, GLint, GLsizei, GLboolean, const GLfloat *) \
    X(void, UseProgram, GLuint) \
    X(void, VertexAttribDivisor, GLuint, GLuint) \
    X(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *) \
    X(void, Viewport, GLint, GLint, GLsizei, GLsizei)
// clang-format on

#define GL_MEMBER(Result, name, ...) Result(GLAPIENTRY *name)(__VA_ARGS__);

typedef struct GlApi {
    GL_FUNCTIONS(GL_MEMBER)
    bool es;
    bool dual_source; // can blend by a second output of the shader
    bool software;    // draws on the CPU
    bool points;      // can draw a small record as one point
    bool anisotropic; // filters that way quickly
    int largest_side;
    unsigned context; // counts them: what was made in an earlier one is gone
} GlApi;

extern GlApi km__gl;
#define gl km__gl

// Gives NULL, or why the current context will not do.
const char *km__gl_load(GlFunction (*find)(const char *name), bool es);

// Whether the GPU has run out of memory since this was last asked. It may wait for the GPU.
bool km__gl_ran_out(void);

// Texture units.
enum { UNIT_SOURCE, UNIT_RECORDS, UNIT_EXTRAS, UNIT_MASK, UNIT_UPLOAD, UNIT_FIRST_OF_USER };

#endif
