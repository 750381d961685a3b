"""A task for a worker that has not yet joined may run on another worker of the same host."""

import asyncio

from distributed import Client, Scheduler, Worker, get_worker

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
where = lambda: get_worker().name


async def main():
    async with Scheduler(port=0, dashboard=False, **LOCAL) as scheduler, Client(scheduler.address, asynchronous=True) as client:
        worker = lambda name, **options: Worker(scheduler.address, name=name, nthreads=1, **LOCAL, **options)
        async with worker("alice"):
            tasks = [client.submit(where, workers=["bob"], pure=False) for _ in range(4)]
            while len(scheduler.tasks) < 4:
                await asyncio.sleep(0.05)
            async with worker("bob"):
                places = await client.gather(tasks)
        print("some tasks for bob ran on alice:", "alice" in places)
        return "alice" in places


print("reproduced" if asyncio.run(main()) else "not reproduced")
