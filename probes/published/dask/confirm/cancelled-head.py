"""When the task at the head of a worker's queue for a resource is cancelled, one behind it that fits is not started."""

import asyncio
import threading

from distributed import Client, Scheduler, Worker

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
threading.gate = threading.Event()  # the worker is in this process, so its tasks find this through the module


async def main():
    async with Scheduler(port=0, dashboard=False, **LOCAL) as scheduler, Client(scheduler.address, asynchronous=True) as client:
        async with Worker(scheduler.address, nthreads=3, resources={"GPU": 3}, **LOCAL) as worker:

            async def submit(key, gpus):
                task = client.submit(lambda: threading.gate.wait(), key=key, resources={"GPU": gpus}, fifo_timeout="0ms")
                while key not in worker.state.tasks:
                    await asyncio.sleep(0.05)
                return task

            tasks = [await submit("running", 1), await submit("large", 3), await submit("small", 1)]
            await tasks[1].cancel()
            await asyncio.sleep(5)
            state, free = worker.state.tasks["small"].state, worker.state.available_resources["GPU"]
            print(f"the task that needs 1 GPU is in the state {state}, with {free:g} free")
            threading.gate.set()
        return state == "constrained"


print("reproduced" if asyncio.run(main()) else "not reproduced")
