"""Every private name of Numba and llvmlite that the engine uses.

Where a release lacks a name, kernels are compiled in Numba's plain way, which takes longer or is
not cached, but gives the same results.
"""

import atexit
import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from llvmlite import ir
from numba import extending, types

MISSING = (ImportError, AttributeError)

# Takes a kernel's argument types, and gives Numba's record of the compiled code.
Compile = Callable[[tuple[Any, ...]], Any]


def known(**options: Any) -> dict[str, Any]:
    """Those of these options of `numba.njit` that this release has."""
    try:
        from numba.core.cpu import CPUTargetOptions
    except MISSING:
        return {}
    return {name: value for name, value in options.items() if hasattr(CPUTargetOptions, name)}


NO_REFERENCE_COUNTS = known(_nrt=False)
NO_C_WRAPPER = known(no_cfunc_wrapper=True)
NO_PYTHON_WRAPPER = known(no_cpython_wrapper=True)


@atexit.register
def _wait_for_llvm() -> None:
    """A thread left behind may be compiling, and would crash if LLVM were unloaded under it."""
    with suppress(*MISSING):
        from llvmlite.binding import ffi

        ffi.lib._lock.__enter__()


# Storing and loading compiled code.


def intercept(dispatcher: Any, obtain: Callable[[tuple[Any, ...], Compile], Any]) -> None:
    """Have a dispatcher call `obtain` for each new set of types, with a way to compile them."""
    with suppress(*MISSING):
        compiler = dispatcher._compiler
        plainly = compiler.compile

        def compile(arguments: tuple[Any, ...], result: Any) -> Any:
            def quickly(arguments: tuple[Any, ...]) -> Any:
                with _shortcuts(dispatcher):
                    return plainly(arguments, result)

            return obtain(arguments, quickly)

        compiler.compile = compile


def processor(dispatcher: Any) -> str:
    """The system and the processor that code is compiled for."""
    return str(dispatcher.targetctx.codegen().magic_tuple())


def dump(compiled: Any) -> bytes:
    from numba.core.serialize import dumps

    if compiled.library.has_dynamic_globals:
        raise ValueError("the code holds addresses of this process")
    return bytes(dumps(compiled._reduce()))


def load(dispatcher: Any, code: bytes) -> Any:
    from numba.core.compiler import CompileResult
    from numba.core.runtime import rtsys

    context = dispatcher.targetctx
    # Numba would load its whole compiler first; compiled code needs only the runtime.
    rtsys.initialize(context)
    compiled = CompileResult._rebuild(context, *pickle.loads(code))
    context.insert_user_function(compiled.entry_point, compiled.fndesc, [compiled.library])
    return compiled


# Sparing the compiler work that it would repeat.


@contextmanager
def _shortcuts(dispatcher: Any) -> Iterator[None]:
    """Numba holds its one compiler lock all this while, so no other code is compiled with them."""
    with ExitStack() as stack:
        with suppress(*MISSING):
            from numba.core.typeinfer import TypeInferer

            stack.enter_context(_wrapped(TypeInferer, "resolve_call", _remembering_calls))
            stack.enter_context(
                _wrapped(TypeInferer, "return_types_from_partial", _remembering_results)
            )
        with suppress(*MISSING):
            dispatcher.targetctx.refresh()  # Numba's runtime is compiled in the plain way
            generator = dispatcher.targetctx.codegen()
            stack.enter_context(
                _wrapped(generator, "_library_class", lambda _: _lazy_library(generator))
            )
        yield


@contextmanager
def _wrapped(owner: Any, name: str, wrap: Callable[[Any], Any]) -> Iterator[None]:
    plain = getattr(owner, name)
    setattr(owner, name, wrap(plain))
    try:
        yield
    finally:
        setattr(owner, name, plain)


def _remembering_calls(resolve: Callable[..., Any]) -> Callable[..., Any]:
    """Numba types every call of a function anew, round after round, until no type changes."""
    from numba.core.types import RecursiveCall

    resolved: dict[tuple[int, ...], Any] = {}

    def remembering(inferer: Any, callee: Any, arguments: Any, keywords: Any) -> Any:
        if keywords or isinstance(callee, RecursiveCall):
            return resolve(inferer, callee, arguments, keywords)
        # Equal types are one object, and slow to hash. Keeping them keeps their ids apart.
        call = (getattr(inferer, "func_ir", inferer), callee, *arguments)
        key = tuple(map(id, call))
        if key not in resolved:
            resolved[key] = resolve(inferer, callee, arguments, keywords), call
        return resolved[key][0]

    return remembering


def _remembering_results(infer: Callable[..., Any]) -> Callable[..., Any]:
    """In each round, Numba types a whole function again for each call that it makes to itself.

    Types only widen, so it is enough to do that when a returned value has changed its type.
    """
    inferred: dict[tuple[Any, ...], Any] = {}

    def remembering(inferer: Any) -> Any:
        try:
            returned = [inferer.typevars[each.name].type for each in inferer._get_return_vars()]
        except MISSING:
            return infer(inferer)
        key = (inferer, *returned)
        if inferred.get(key) is None:
            inferred[key] = infer(inferer)
        return inferred[key]

    return remembering


@cache
def _lazy_library(generator: Any) -> Any:
    """Numba optimises each function and makes its machine code, and does so again in each caller.

    This library does that only when an address in it is wanted, for all its callees at once.
    """
    sample = generator.create_library("sample")
    # A missing name must fail here, and not in the middle of a compile.
    attrgetter("_linking_libraries", "_finalized", "get_defined_functions")(sample)
    attrgetter("_finalize_final_module")(sample)
    attrgetter("_optimize_functions", "_optimize_final_module", "get_pointer_to_function")(sample)
    attrgetter("_data_layout", "_function_pass_manager", "set_env")(generator)

    class LazyLibrary(type(sample)):  # type: ignore[misc]
        waiting = True
        environment: tuple[str, Any] | None = None

        def finalize(self) -> None:
            self._finalized = True

        def _finalize_final_module(self) -> None:
            self.waiting = False  # a callee from the cache comes with its machine code
            super()._finalize_final_module()

        def get_pointer_to_function(self, name: str) -> Any:
            if self.waiting and any(each.name == name for each in self.get_defined_functions()):
                # The linker takes only what is already wanted, so callers must come first.
                callees = self._linking_libraries = [*reversed(self._after_callees({}))][1:]
                self.waiting = self._finalized = False
                super().finalize()
                for callee in callees:
                    if environment := getattr(callee, "environment", None):
                        generator.set_env(*environment)
            return super().get_pointer_to_function(name)

        def _after_callees(self, found: dict[Any, None]) -> dict[Any, None]:
            for callee in self._linking_libraries:
                if callee not in found and getattr(callee, "waiting", False):
                    callee._after_callees(found)
                found.setdefault(callee)
            found.setdefault(self)
            return found

        @property
        def codegen(self) -> Any:
            """A function's Python environment has no address to go to until there is code."""
            if not self.waiting:
                return generator
            return SimpleNamespace(set_env=lambda *given: setattr(self, "environment", given))

        def _optimize_functions(self, module: Any) -> None:
            """Only reference counts need an early pass: left in, they keep loops from vectors."""
            module.data_layout = generator._data_layout
            if any(each.name == "NRT_incref" for each in module.functions):
                for function in module.functions:
                    if not function.is_declaration:
                        passes, builder = generator._function_pass_manager()
                        passes.run(function, builder)

        def _optimize_final_module(self) -> None:
            # Private callees are dropped once inlined. Nor can their names, which are numbered
            # by each process, clash with those in a kernel from the cache.
            for function in self.get_defined_functions():
                if function.linkage.name == "linkonce_odr" and function.name.startswith("_ZN"):
                    function.linkage = "internal"
            super()._optimize_final_module()

    return LazyLibrary


# Generating code.


def array_data(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    """In an intrinsic's code generator: the address of an array's first element."""
    return context.make_array(array_type)(context, builder, array).data


class _Address(types.Type):  # type: ignore[misc]
    """Of a named tuple, which lies in the frame of the call from Python."""

    def __init__(self, content: Any) -> None:
        self.content = content
        super().__init__(f"Address({content})")


def pass_by_reference(named_tuple: type) -> None:
    with suppress(*MISSING):
        _define_addresses()
        plain = extending.typeof_impl.dispatch(tuple)
        extending.typeof_impl.register(named_tuple, lambda *given: _Address(plain(*given)))


@cache
def _define_addresses() -> None:
    from numba.core.cgutils import alloca_once_value, gep_inbounds
    from numba.core.imputils import impl_ret_borrowed
    from numba.core.typing.templates import AttributeTemplate

    class Model(extending.models.PrimitiveModel):  # type: ignore[misc]
        def __init__(self, manager: Any, address: _Address) -> None:
            content = manager.lookup(address.content).get_value_type()
            super().__init__(manager, address, ir.PointerType(content))

    class Fields(AttributeTemplate):  # type: ignore[misc]
        key = _Address

        def generic_resolve(self, address: _Address, name: str) -> Any:
            return dict(zip(address.content.fields, address.content, strict=True)).get(name)

    def read_field(context: Any, builder: Any, address: _Address, value: Any, name: str) -> Any:
        place = address.content.fields.index(name)
        field = builder.load(gep_inbounds(builder, value, 0, place))
        return impl_ret_borrowed(context, builder, address.content[place], field)

    def unbox(address: _Address, value: Any, call: Any) -> Any:
        content = call.unbox(address.content, value)

        def release() -> None:
            if call.context.enable_nrt:
                call.context.nrt.decref(call.builder, address.content, content.value)
            if content.cleanup:
                content.cleanup()

        stored = alloca_once_value(call.builder, content.value)
        return extending.NativeValue(stored, content.is_error, release)

    extending.register_model(_Address)(Model)
    extending.infer_getattr(Fields)
    extending.lower_getattr_generic(_Address)(read_field)
    extending.unbox(_Address)(unbox)
