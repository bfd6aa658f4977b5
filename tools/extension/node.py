"""Runs JavaScript against the engine in Node."""

import json
import subprocess
from pathlib import Path
from typing import Any

from liyanna.packing import EXTENSION

_PROGRAM = """
import {{ readFile }} from "node:fs/promises";
import {{ json }} from "node:stream/consumers";
const [engine, folder] = process.argv.slice(1);
const load = (module) => import(`${{engine}}/${{module}}`);
const read = async (path) => (await readFile(`${{folder}}/${{path}}`)).buffer;
const input = await json(process.stdin);
process.stdout.write(JSON.stringify(await (async () => {{ {body} }})()));
"""


def run_in_node(body: str, data: Any = None, extension: Path = EXTENSION) -> Any:
    """What `body`, the body of an async function, returns.

    It sees `data` as `input`, imports the engine's modules with `load`, and has a `read` for the models of `extension`.
    """
    program = _PROGRAM.format(body=body)
    engine = (EXTENSION / "engine").as_uri()
    command = ["node", "--expose-gc", "--input-type=module", "-e", program, engine, str(extension)]
    done = subprocess.run(command, input=json.dumps(data).encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)
