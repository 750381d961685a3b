"""With order and tags, a call is refused if only a deployment of a later order has its tag."""

import asyncio
import os

os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION")
import litellm

litellm.telemetry = False
HELLO = [{"role": "user", "content": "Hello"}]


def deployment(id, **params):
    params = {"model": "openai/gpt-4o", "api_key": "none", "mock_response": "Hi"} | params
    return {"model_name": "group", "litellm_params": params, "model_info": {"id": id}}


async def main():
    async def ask(*fleet):
        router = litellm.Router(list(fleet), enable_tag_filtering=True, enable_pre_call_checks=True)
        try:
            return (await router.acompletion("group", HELLO, metadata={"tags": ["paid"]}))._hidden_params["model_id"]
        except ValueError as error:
            return str(error).split(". Passed")[0]

    alone = await ask(deployment("paid", order=2, tags=["paid"]))
    beside = await ask(deployment("paid", order=2, tags=["paid"]), deployment("free", order=1, tags=["free"]))
    print("alone:", alone)
    print("beside a deployment of order 1:", beside)
    return alone == "paid" and beside != "paid"


print("reproduced" if asyncio.run(main()) else "not reproduced")
