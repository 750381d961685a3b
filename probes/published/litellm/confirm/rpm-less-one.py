"""Rate-limit aware routing refuses a call when a deployment has one request of its rpm left."""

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
    router = litellm.Router([deployment("a", rpm=5)], routing_strategy="usage-based-routing-v2", num_retries=0)
    await asyncio.sleep(0 if time.time() % 60 < 45 else 16)  # all calls must fall in one minute of the clock
    served = 0
    try:
        while served < 10:
            await router.acompletion("group", HELLO)
            served += 1
    except litellm.RateLimitError:
        print("calls served under an rpm of 5:", served)
    return served == 4


print("reproduced" if asyncio.run(main()) else "not reproduced")
