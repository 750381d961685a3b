"""With rate-limit aware routing, order 2 is not used once order 1 has had its rpm."""

import asyncio
import os
import time

os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION")
import litellm

litellm.telemetry = False
HELLO = [{"role": "user", "content": "Hello"}]


def deployment(id, **params):
    params = {"model": "openai/gpt-4o", "api_key": "none", "mock_response": "Hi"} | params
    return {"model_name": "group", "litellm_params": params, "model_info": {"id": id}}


async def main():
    fleet = [deployment("first", order=1, rpm=1), deployment("second", order=2)]
    router = litellm.Router(fleet, routing_strategy="usage-based-routing-v2", enable_pre_call_checks=True, num_retries=2)
    await asyncio.sleep(0 if time.time() % 60 < 30 else 31)  # all calls and retries must fall in one minute of the clock
    await router.acompletion("group", HELLO)
    try:
        await router.acompletion("group", HELLO)
    except litellm.RateLimitError as error:
        print("the second call:", error.message.split(". Passed")[0])
        return True


print("reproduced" if asyncio.run(main()) else "not reproduced")
