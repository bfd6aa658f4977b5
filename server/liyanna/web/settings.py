"""The `LIYANNA_*` variables. docs/self-hosting.md describes each."""

import os
import re
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    DirectoryPath,
    Field,
    IPvAnyNetwork,
    PositiveInt,
    RedisDsn,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from liyanna.zoo import SHIPPED_ZOO

PREFIX = "LIYANNA_"
MIN_KEY_LENGTH = 16
MAX_DEFAULT_WORKERS = 4
BYTES_PER_WORKER = 400 * 2**20
"""The memory a machine needs for each worker, counting a share of the models and of the system."""

_ORIGIN = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


class SettingsError(Exception):
    """A setting cannot be used. The message names the variable, and never holds its value."""


def default_workers() -> int:
    if not hasattr(os, "fork"):
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return max(1, min(cores, memory // BYTES_PER_WORKER, MAX_DEFAULT_WORKERS))


def _split(value: Any) -> Any:
    return [item.strip() for item in value.split(",")] if isinstance(value, str) else value


def _key(value: str) -> str:
    if not re.fullmatch(rf"[\w.~+/-]{{{MIN_KEY_LENGTH},}}=*", value, re.ASCII):
        raise ValueError(
            f"a key needs {MIN_KEY_LENGTH} or more letters, digits or ._~+/- (`openssl rand -hex 16` makes one)"
        )
    return value


def _origin(value: str) -> str:
    """Write an origin as browsers send it."""
    if value == "*":
        return value
    match = _ORIGIN.fullmatch(value.lower())
    if not match:
        raise ValueError("an origin is a scheme and a host with no path, such as https://blog.example")
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" if port in (None, _DEFAULT_PORTS[scheme]) else f"{scheme}://{host}:{port}"


def _host_name(value: str) -> str:
    if not re.fullmatch(r"\*|[\w.-]+", value, re.ASCII):
        raise ValueError("give each name alone, such as sinhala.example.org, with no scheme or port")
    return value.lower().removesuffix(".")


HostName = Annotated[str, AfterValidator(_host_name)]
Key = Annotated[str, AfterValidator(_key)]
Origin = Annotated[str, AfterValidator(_origin)]
CommaSeparated = BeforeValidator(_split)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=1, le=65535)
    workers: PositiveInt = Field(default_factory=default_workers)
    zoo: DirectoryPath = SHIPPED_ZOO

    api_keys: Annotated[list[Key], NoDecode, CommaSeparated] = Field(default=[], repr=False)
    allowed_origins: Annotated[list[Origin], NoDecode, CommaSeparated] = []
    allowed_hosts: Annotated[list[HostName], NoDecode, CommaSeparated] = []
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, CommaSeparated] = []
    rate_limit: PositiveInt | None = 200_000
    redis_url: RedisDsn | None = Field(default=None, repr=False)

    metrics_key: Key | None = Field(default=None, repr=False)
    request_log: bool = True

    max_characters: PositiveInt = 20_000
    max_network_characters: PositiveInt = 5_000
    max_texts: PositiveInt = 1_000
    max_option_entries: PositiveInt = 2_000

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @field_validator("host")
    @classmethod
    def _host_alone(cls, host: str) -> str:
        if not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*", host):
            raise ValueError("give an address or a name alone, such as 127.0.0.1, with no scheme or port")
        return host

    @field_validator("allowed_origins")
    @classmethod
    def _keys_stay_useful(cls, origins: list[str], info: ValidationInfo) -> list[str]:
        if "*" in origins and info.data.get("api_keys"):
            raise ValueError(f"* would let every site in without a key: list the sites, or unset {PREFIX}API_KEYS")
        return origins

    @field_validator("rate_limit", mode="before")
    @classmethod
    def _number_or_off(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if not re.fullmatch(r"off|0*[1-9][0-9_]*", value.lower()):
            raise ValueError("give a number of characters a minute, or off")
        return None if value.lower() == "off" else value


def load_settings() -> Settings:
    """Read the environment. A misspelt name is an error too: `LIYANNA_API_KEY` must not leave the server open."""
    known = [PREFIX + name.upper() for name in Settings.model_fields]
    problems = [
        f"{name}: no such setting; did you mean {close[0]}?"
        for name in os.environ
        if name.startswith(PREFIX) and name.upper() not in known
        if (close := get_close_matches(name.upper(), known, 1, cutoff=0.8))
    ]
    try:
        settings = Settings()
    except ValidationError as error:
        problems += [
            f"{PREFIX}{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
        ]
    if problems:
        raise SettingsError("\n".join(dict.fromkeys(problems)))
    return settings


def settings_or_exit() -> Settings:
    try:
        return load_settings()
    except SettingsError as error:
        raise SystemExit(f"Error: {error}") from error
