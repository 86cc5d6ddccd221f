// @ts-check
// Lists the program's functions that call through a pointer, since any of those may reach km_frame.
// Usage: indirect_callers.mjs LLVM_OBJDUMP OUTPUT.json OBJECT...
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const [objdump, output, ...objects] = process.argv.slice(2);
const callers = objects.flatMap((object) =>
  execFileSync(objdump, ["--disassemble", "--demangle", "--no-show-raw-insn", object], {
    encoding: "utf8",
    maxBuffer: Infinity,
  })
    .split(/^[0-9a-f]+ </m)
    .filter((code) => code.includes("\tcall_indirect"))
    .map((code) => code.slice(0, code.search(/>:$/m)))
    // The linker has other names for the two forms of main.
    .map((name) => ({ __main_void: "__original_main", __main_argc_argv: "main" })[name] ?? name),
);
writeFileSync(output, JSON.stringify([...new Set(callers)]));
