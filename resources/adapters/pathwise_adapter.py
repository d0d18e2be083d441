#!/usr/bin/env python3
"""Serve a Python class to Pathwise: pathwise_adapter.py FILE_OR_MODULE:CLASS [GENERATORS_FILE].

Speaks version 1 of the adapter protocol on standard input and output. Needs only the standard library.
"""

from __future__ import annotations

import enum
import faulthandler
import functools
import importlib
import importlib.util
import inspect
import json
import os
import re
import signal
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Iterable, Mapping, Set
from types import ModuleType
from typing import Any

Message = dict[str, Any]
PROTOCOL = 1
DONE: Message = {"reply": "done"}
SKIPPED: Message = {"reply": "skipped"}
TYPES = {"int": "int", "float": "float", "bool": "bool", "str": "text", "list": "list", "Iterable": "list",
         "Sequence": "list", "List": "list", "dict": "map", "Dict": "map", "Mapping": "map", "Any": "any",
         "object": "any"}
FROM_TEXT: dict[str, Callable[[str], Any]] = {"int": int, "float": float,
                                              "bool": lambda text: text.lower() == "true"}
LIBRARIES = (*{sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")}, __file__, "<")


class Refusal(Exception):
    """The class cannot be served."""


def load_module(name: str) -> ModuleType:
    if not name.endswith(".py") and not os.path.isfile(name):
        return importlib.import_module(name)
    sys.path.insert(0, os.path.dirname(os.path.abspath(name)))
    spec = importlib.util.spec_from_file_location(os.path.splitext(os.path.basename(name))[0], name)
    if spec is None or spec.loader is None or not os.path.isfile(name):
        raise Refusal(f"{name} is not a Python file that exists")
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


def shown_path(path: str) -> str:
    relative = os.path.relpath(path)
    return path if relative.startswith("..") else relative


def location_of(function: Any) -> str:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return f"{shown_path(code.co_filename)}:{code.co_firstlineno}" if code else ""


def raised(error: BaseException) -> Message:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if not frame.filename.startswith(LIBRARIES)]
    assertion = frames[-1].line if frames and isinstance(error, AssertionError) else ""
    return {"reply": "raised", "type": type(error).__name__, "message": str(error) or assertion,
            "location": f"{shown_path(frames[-1].filename)}:{frames[-1].lineno}" if frames else ""}


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON that is equal for equal values: no addresses, and sets in order."""
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, (int, float)):
        return value if abs(value) < 2**53 else repr(value)
    if depth < 12:
        if isinstance(value, Mapping):
            return {str(key): plain(item, depth + 1) for key, item in value.items()}
        if isinstance(value, Set):
            return sorted((plain(item, depth + 1) for item in value), key=repr)
        slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
        fields = {name: getattr(value, name) for name in slots if hasattr(value, name)}
        fields.update({} if callable(value) else getattr(value, "__dict__", {}))
        if isinstance(value, Iterable) and hasattr(value, "__len__"):
            items = [plain(item, depth + 1) for item in value]
            return {"items": items, "fields": plain(fields, depth + 1)} if fields else items
        if fields:
            return plain(fields, depth + 1)
    return re.sub(r" at 0x[0-9a-f]+", "", repr(value))


def probed_parameters(call: Callable[..., Any]) -> list[Message]:
    """Built-in methods may publish no signature; then the fewest arguments that they take tell it."""
    trials: list[list[Any]] = [[], [1], [[1]], [1, 1], [1, 1, 1]]
    for arguments in trials:
        try:
            call(*arguments)
        except TypeError:
            continue
        except Exception:
            pass
        return [{"name": f"arg{index}", "type": "list" if isinstance(argument, list) else "any"}
                for index, argument in enumerate(arguments)]
    return [{"name": "arg0", "type": "unknown"}]


class Adapter:
    def __init__(self, target: str, generators: str | None) -> None:
        source, _, name = target.rpartition(":")
        if not source:
            raise Refusal(f"name the class as FILE_OR_MODULE:CLASS, not as {target}")
        module = load_module(source)
        self.kind: Any = getattr(module, name, None)
        if not inspect.isclass(self.kind):
            raise Refusal(f"{source} has no class {name}")
        if name.startswith("_"):
            raise Refusal(f"{name} is not public")
        if inspect.isabstract(self.kind):
            raise Refusal(f"{name} is abstract")
        self.generators = load_module(generators) if generators else module
        self.instances: dict[int, Any] = {}
        self.makers: dict[str, Callable[..., Any]] = {}
        self.take_keywords: set[str] = set()
        self.constructors: list[Message] = []
        self.methods: list[Message] = []
        self.find_callables(name)
        self.parameters = {each["name"]: each["parameters"] for each in self.constructors + self.methods}

    def find_callables(self, class_name: str) -> None:
        if issubclass(self.kind, enum.Enum):
            for constant in self.kind:
                self.makers[constant.name] = functools.partial(self.kind, constant.value)
                self.constructors.append({"name": constant.name, "parameters": []})
        else:
            self.makers[class_name] = self.kind
            self.constructors.append(self.describe(class_name, self.kind, self.kind))
            self.constructors[0]["location"] = location_of(self.kind.__init__)
        members = {name: member for kind in reversed(self.kind.__mro__[:-1]) if kind is not enum.Enum
                   for name, member in vars(kind).items() if not name.startswith("_")}
        for name, member in sorted(members.items()):
            if isinstance(member, (staticmethod, classmethod)):
                self.makers[name] = getattr(self.kind, name)
                self.constructors.append({**self.describe(name, self.makers[name], None), "factory": True})
            elif isinstance(member, property):
                self.methods.append({"name": name, "parameters": [], "location": location_of(member.fget)})
            elif callable(member) and not inspect.isclass(member) and not isinstance(member, enum.Enum):
                probe = functools.partial(lambda method, *arguments: method(self.kind(), *arguments), member)
                self.methods.append(self.describe(name, member, probe, skip=1))
        self.properties = {name for name, member in members.items() if isinstance(member, property)}

    def describe(self, name: str, function: Any, probe: Callable[..., Any] | None, skip: int = 0) -> Message:
        try:
            declared = list(inspect.signature(function).parameters.values())[skip:]
            parameters = [self.describe_parameter(each) for each in declared
                          if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
            if skip and not parameters and any(each.kind == each.VAR_KEYWORD for each in declared):
                parameters = [{"name": "keywords", "type": "map", "optional": True}]
                self.take_keywords.add(name)
        except (TypeError, ValueError):
            parameters = probed_parameters(probe) if probe else []
        return {"name": name, "parameters": parameters, "location": location_of(function)}

    def describe_parameter(self, parameter: inspect.Parameter) -> Message:
        note = parameter.annotation
        word = "Any" if note is parameter.empty else getattr(note, "__name__", str(note))
        word = re.split(r"[\[ ]", word)[0]
        generator = next((name for name in (f"generate_{parameter.name}", f"generate_{word}")
                          if hasattr(self.generators, name)), "")
        return {"name": parameter.name, "type": TYPES.get(word, word), "generator": generator,
                "optional": parameter.default is not parameter.empty}

    def argument(self, value: Any, parameter: Message) -> Any:
        if isinstance(value, dict) and parameter.get("generator") and "generate" in value:
            return getattr(self.generators, parameter["generator"])(value["generate"])
        if isinstance(value, str) and parameter["type"] in FROM_TEXT:
            return FROM_TEXT[parameter["type"]](value)
        return value

    def answer(self, request: Message) -> Message:
        operation, name, instance = request["op"], request.get("name", ""), request.get("instance", 0)
        try:
            if operation in ("call", "check", "create"):
                arguments = request.get("args", ())
                if arguments:
                    arguments = [*map(self.argument, arguments, self.parameters[name])]
                if operation == "create":
                    self.instances[instance] = self.makers[name](*arguments)
                    return DONE
                value = getattr(self.instances[instance], name)
                if arguments and name in self.take_keywords:
                    value = value(**arguments[0])
                elif name not in self.properties:
                    value = value(*arguments)
                if operation == "check":
                    return DONE if value is None or value else {"reply": "done", "value": False}
                return DONE if value is None else {"reply": "done", "value": plain(value)}
            if operation == "observe":
                subject = self.instances[instance]
                return {"reply": "done",
                        "value": plain(subject.observe() if hasattr(subject, "observe") else subject)}
            if operation == "dispose":
                getattr(self.instances.pop(instance, None), "dispose", lambda: None)()
                return DONE
        except BaseException as error:
            return raised(error)
        if operation == "together":
            return self.together(request["scripts"])
        if operation == "describe":
            return {"reply": "done", "protocol": PROTOCOL, "class": self.kind.__name__,
                    "constructors": self.constructors, "methods": self.methods}
        return {"reply": "error", "message": f"unknown operation {operation}"}

    def serve(self, requests: Iterable[Message], send: Callable[[Message], None]) -> None:
        failed = False
        for request in requests:
            reply = SKIPPED if failed and request.get("chained") else self.answer(request)
            failed = reply is not DONE and (reply["reply"] != "done" or request["op"] == "check")
            send(reply)

    def together(self, scripts: list[list[Message]]) -> Message:
        results: list[list[Message]] = [[] for _ in scripts]
        start = threading.Barrier(len(scripts))

        def work(script: list[Message], replies: list[Message]) -> None:
            start.wait()
            self.serve(script, replies.append)

        # Switching often makes races show within a short walk.
        sys.setswitchinterval(1e-6)
        threads = [threading.Thread(target=work, args=pair) for pair in zip(scripts, results)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        return {"reply": "done", "value": results}


def main() -> None:
    # The protocol moves to descriptors of its own, out of reach of what the system reads and prints.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # A crash, or the signal that ends a hang, prints the stack, from which Pathwise takes the place.
    faulthandler.enable()
    if hasattr(faulthandler, "register"):
        faulthandler.register(signal.SIGTERM, chain=True)
    sys.path[0] = os.getcwd()
    sys.dont_write_bytecode = True

    def send(reply: Message) -> None:
        line = b'{"reply":"done"}\n' if reply is DONE else json.dumps(reply).encode() + b"\n"
        while line:
            line = line[os.write(replies, line):]

    try:
        adapter = Adapter(sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else None)
    except Refusal as refusal:
        send({"reply": "error", "message": str(refusal)})
    except Exception as error:
        send(raised(error))
    else:
        # Most requests repeat, so remembering them saves most of the parsing. One with a list or map among
        # its arguments is parsed anew, because the system may change those.
        parse = functools.lru_cache(maxsize=4096)(json.loads)
        adapter.serve((json.loads(line) if line.count(b"[") > 1 or line.count(b"{") > 1 else parse(line)
                       for line in requests), send)


if __name__ == "__main__":
    main()
