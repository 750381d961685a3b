"""LiteLLM's Router, with the strategy named in the argument. Each agent is a deployment, and each step an acompletion."""

import asyncio
import gc
import logging
import os
import random
import sys
import time
import traceback
from datetime import UTC, datetime

os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION")  # no download, and no .env file
import litellm
from litellm.router_strategy import lowest_tpm_rpm_v2
from litellm.router_utils.pre_call_checks import model_rate_limit_check
from litellm.types.router import Deployment, RetryPolicy, RouterRateLimitError
from timeline import serve

litellm.telemetry = False
litellm.model_cost = {"gpt-4o": litellm.model_cost["gpt-4o"]}  # each new deployment indexes the whole map again
logging.disable()
traceback.format_exc = str  # it formats several tracebacks for its log on each refusal
for module in litellm.router, lowest_tpm_rpm_v2, model_rate_limit_check:
    module.get_utc_datetime = lambda: datetime.fromtimestamp(time.time(), UTC)  # datetime.now is not on the virtual clock
lowest_tpm_rpm_v2.BaseRoutingStrategy.setup_sync_task = lambda *_: None  # it polls ten times a second, for a Redis we lack
gc.freeze()


class Adapter:
    def __init__(self, decide, clock):
        self.decide, self.clock, self.calls, self.replies = decide, clock, {}, {}
        litellm.callbacks, litellm.input_callback, litellm.failure_callback = [], [], []
        litellm.acompletion = self.provider
        random.seed(1)
        self.router = litellm.Router(
            [], routing_strategy=sys.argv[1], enable_tag_filtering=True, enable_pre_call_checks="checks" in sys.argv,
            allowed_fails=1, cooldown_time=60, disable_cooldowns="cooldowns" not in sys.argv,
            optional_pre_call_checks=["enforce_model_rate_limits"] if "enforce" in sys.argv else [],
            num_retries=1 if "retries" in sys.argv else 0,
            retry_policy=RetryPolicy(AuthenticationErrorRetries=0) if "retries" in sys.argv else None,
            fallbacks=[{"group": ["fallback"]}] if "fallbacks" in sys.argv else [],
        )

    async def provider(self, step, **params):
        """Stands in for the call to a model, and tells the router's callbacks what the real one would."""
        self.decide(step, params["model_info"]["id"])
        details = {"litellm_params": params}
        for logger in litellm.input_callback:
            logger.log_pre_api_call(params["model"], params["messages"], details)
        self.replies[step["id"]] = self.clock.create_future()
        error = await self.replies[step["id"]]
        if error is None:
            for logger in litellm.input_callback:
                await logger.async_log_success_event(details, None, None, None)
            return None
        details["exception"] = error("The stand-in failed.", "openai", params["model"])
        for callback in litellm.failure_callback:
            callback(details, None, None, None)
        for logger in litellm.input_callback:
            await logger.async_log_failure_event(details, None, None, None)
        raise details["exception"]

    def join(self, agent):
        own = {name: value for name, value in agent.get("attributes", {}).items() if value is not None}
        info = {"id": agent["id"], "max_input_tokens": own.pop("max_input_tokens", None)}
        slots = agent.get("slots") or 10_000  # without this limit, `rpm` would also limit the calls in progress
        params = {"model": "openai/gpt-4o", "tags": agent["capabilities"], "max_parallel_requests": slots}
        group = "fallback" if own.pop("group", 1) == 2 else "group"
        self.router.upsert_deployment(Deployment(model_name=group, litellm_params=params | own, model_info=info))

    update = join

    def leave(self, agent_id, running_steps):
        self.router.delete_deployment(agent_id)
        for step in running_steps:
            self.finish(step, agent_id)

    async def submit(self, step):
        self.calls[step["id"]], own = asyncio.current_task(), step.get("attributes", {})
        try:
            await self.router.acompletion(
                "group", [{"role": "user", "content": " word" * own.get("words", 1)}], step=step,
                metadata={"tags": step["required_capabilities"]}, allowed_model_region=own.get("allowed_model_region"),
            )
        except (litellm.InternalServerError, litellm.AuthenticationError):
            pass
        except (ValueError, RouterRateLimitError, litellm.BadRequestError, litellm.RateLimitError):
            self.decide(step, None)

    def finish(self, step, agent_id):
        self.replies[step["id"]].set_result(None)

    def fail(self, step, agent_id, final=False):
        self.replies[step["id"]].set_result(litellm.AuthenticationError if final else litellm.InternalServerError)

    def cancel(self, step, agent_id):
        self.calls[step["id"]].cancel()


serve(Adapter)
