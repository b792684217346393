"""Compiles the rules with mypyc where it can. Everything else is in pyproject.toml."""

import os
import re
import sys
import sysconfig
import tomllib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/fracas")
BUILDS = {"bdist_wheel", "build", "build_ext"}

# The rules are many small functions, so what each call costs is much of the time.
CHEAP_CALLS = ["-fno-plt", "--param=max-inline-insns-auto=120", "--param=inline-unit-growth=60"]
# These do nothing for such code, and take time to run.
IDLE_PASSES = ["-fno-gcse", "-fno-schedule-insns2", "-fno-tree-vectorize", "-fno-unswitch-loops"]
# In a file of this length, looking for misleading indentation takes longer than compiling.
NO_WARNINGS = ["-Wno-all"]
ON_EVERY_CORE = "-flto=auto"
# In mypyc's C: a module's top level, and what Python calls to reach a function or an attribute.
OUTSIDE_A_FIGHT = re.compile(
    r"^(char CPyDef_\w+__top_level__.*\{|PyObject \*CPyPy_.*\{|\w+\(.*void \*closure\))$", re.M
)
# Most of each function handles errors. Told of these, the compiler moves that out of the way.
ON_ERRORS = [
    "CPy_AddTraceback",
    "CPy_AttributeError",
    "CPy_TypeErrorTraceback",
    "PyErr_Occurred",
    "PyErr_SetString",
]
# Most of these checks are of a game's class against ours, which is its base.
QUICK_TYPE_CHECK = """
static inline int is_kind_of(PyTypeObject *kind, PyTypeObject *wanted) {
    return kind == wanted || kind->tp_base == wanted || PyType_IsSubtype(kind, wanted);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, wanted) is_kind_of(Py_TYPE(object), wanted)
"""
LAST_INCLUDE = '#include "__native_internal_native.h"\n'


def extensions() -> list[Extension]:
    # Editable installs aren't compiled: an old extension would be imported over an edited file.
    if BUILDS.isdisjoint(sys.argv) or os.environ.get("FRACAS_INTERPRETED"):
        return []
    from mypyc.build import mypycify

    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    modules = [
        path.as_posix()
        for pattern in project["tool"]["fracas"]["compiled"]
        for path in sorted(PACKAGE.glob(pattern))
        if path.name != "__init__.py"
    ]
    # The package's own dependencies aren't installed while it is being built.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    found = mypycify(
        [*options, *modules],
        debug_level="0",
        group_name="fracas.native",
        # setuptools runs MSVC's 32-bit compiler, which one file of all the C could exhaust.
        multi_file=sys.platform == "win32",
    )
    for extension in found:
        extension.optional = True
        extension.include_dirs.append("build/fracas")  # With `multi_file`, mypyc leaves this out.
        # A newer compiler's new warning is no reason to run ten times slower.
        extension.extra_compile_args = [a for a in extension.extra_compile_args if a != "-Werror"]
        if sys.platform == "linux":
            # They are GCC's. Clang passes over those that it has no use for.
            extension.extra_compile_args += CHEAP_CALLS + IDLE_PASSES + NO_WARNINGS
            for source in extension.sources:
                mark_cold(Path(source))
    rules = found[0]  # The rest only hand out its modules.
    if sys.platform == "linux" and "gcc" in os.environ.get("CC", sysconfig.get_config_var("CC")):
        rules.extra_compile_args = [*rules.extra_compile_args, ON_EVERY_CORE]
        rules.extra_link_args = rules.extra_compile_args
    return found


def mark_cold(source: Path) -> None:
    """Point out what no simulation runs. The build is quicker for it, and so are the rules."""
    code = source.read_text(encoding="utf-8")
    code = OUTSIDE_A_FIGHT.sub(r'__attribute__((cold, optimize("O0"))) \g<0>', code)
    rare = "".join(f"__attribute__((cold)) __typeof__({name}) {name};\n" for name in ON_ERRORS)
    source.write_text(
        code.replace(LAST_INCLUDE, LAST_INCLUDE + rare + QUICK_TYPE_CHECK), encoding="utf-8"
    )


class AllOrNothing(build_ext):
    """Each compiled module needs the others, so one failure leaves them all interpreted."""

    def run(self) -> None:
        self.remove_outputs()  # An earlier build's would pass for this one's.
        self.parallel = sys.platform == "linux"
        super().run()
        if not all(Path(output).exists() for output in self.get_outputs()):
            self.warn("fracas could not be compiled. It will give the same results, more slowly.")
            self.remove_outputs()

    def remove_outputs(self) -> None:
        for extension in self.extensions:
            Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
