"""Tasks that fail are tried again at once, ahead of queued tasks of a higher priority."""

import asyncio
import threading

from distributed import Client, Scheduler, Worker, wait

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
# The worker is in this process, so its tasks find these through the module.
threading.started, threading.gate = [], threading.Event()


def low(_):
    threading.started.append("low")
    threading.gate.wait()
    raise ValueError


def high(_):
    threading.started.append("high")


async def lows_before_the_first_high(retries):
    threading.started.clear()
    threading.gate.clear()
    async with Scheduler(port=0, dashboard=False, **LOCAL) as scheduler, Client(scheduler.address, asynchronous=True) as client:
        async with Worker(scheduler.address, nthreads=1, **LOCAL):
            tasks = client.map(low, range(5), priority=-10, retries=retries)
            while not threading.started:
                await asyncio.sleep(0.05)
            tasks += client.map(high, range(5), priority=10)
            while len(scheduler.tasks) < 10:
                await asyncio.sleep(0.05)
            threading.gate.set()
            await wait(tasks)
    count = threading.started.index("high")
    print(f"with retries={retries}, low tasks ran {count} times before the first high one")
    return count


without, with_retries = (asyncio.run(lows_before_the_first_high(retries)) for retries in (0, 10))
print("reproduced" if with_retries > without + 10 else "not reproduced")
