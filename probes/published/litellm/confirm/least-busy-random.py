"""Least-busy picks at random once the lowest of its counts belongs to a deployment that it cannot use."""

import asyncio
import os

os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION")
import litellm

litellm.telemetry = False
HELLO = [{"role": "user", "content": "Hello"}]
running = []


class Provider(litellm.CustomLLM):
    """A model that says when it is called, as the built-in providers do, and never answers."""

    async def acompletion(self, model, messages, logging_obj, **_):
        logging_obj.pre_call(input=messages, api_key="")
        running.append(model)
        try:
            await asyncio.Event().wait()
        finally:
            running.remove(model)


litellm.custom_provider_map = [{"provider": "local", "custom_handler": Provider()}]
litellm.utils.custom_llm_setup()


def deployment(id, **params):
    return {"model_name": "group", "litellm_params": {"model": f"local/{id}"} | params, "model_info": {"id": id}}


async def start(router, **params):
    before, call = len(running), asyncio.create_task(router.acompletion("group", HELLO, **params))
    for _ in range(300):
        await asyncio.sleep(0.01)
        if len(running) > before:
            break
    return call


async def main():
    router = litellm.Router([deployment("gone"), deployment("a"), deployment("b")], routing_strategy="least-busy")
    calls = [await start(router)]
    router.delete_deployment("gone")  # its count stays at 1. A cooldown or a tag filter also leaves a count behind
    widest = 0
    for _ in range(40):
        calls.append(await start(router))
        widest = max(widest, abs(running.count("a") - running.count("b")))
    print("a and b came to differ by more than one call in progress:", widest > 1)
    return widest > 1


print("reproduced" if asyncio.run(main()) else "not reproduced")
