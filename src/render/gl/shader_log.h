// Rewrites a driver's compile log in terms of the user's own file.
#ifndef KOMA_RENDER_GL_SHADER_LOG_H
#define KOMA_RENDER_GL_SHADER_LOG_H

// Koma's part of a shader is numbered from here, and the user's from 1.
constexpr int FIRST_LINE_OF_KOMA = 1000000;

// Gives lines of the form "NAME:LINE: message", in frame memory.
const char *km__gl_explain_log(const char *log, const char *name);

#endif
