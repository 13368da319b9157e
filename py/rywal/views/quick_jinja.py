"""Jinja with short cuts for what a screen does hundreds of times. They change no output."""

from collections.abc import Callable, MutableMapping
from types import FunctionType, MethodType
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup, escape

from rywal.views.controls import Control
from rywal.views.words import Words


def escaped(value: object) -> str:
    """What `escape` gives, without making a new `Markup` of what is safe already.

    >>> escaped("turmoil"), escaped(-3), escaped(Markup("<b>")), escaped("<b>")
    ('turmoil', '-3', Markup('<b>'), Markup('&lt;b&gt;'))
    """
    if type(value) is Markup or (type(value) is str and value.isidentifier()):
        return value
    if type(value) is int:
        return str(value)
    return value.__html__() if type(value) is Control else escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")


class _Context(Context):
    def call(self, callee: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        if type(callee) not in (FunctionType, MethodType, Words) or hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *args, **kwargs)
        if kwargs:
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
        return callee(*args, **kwargs)


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a `ChainMap`, which is slow to copy, and each include copies it."""
        return {**self.globals, **(d or {})}
