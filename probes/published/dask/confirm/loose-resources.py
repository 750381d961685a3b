"""With allow_other_workers, a task is given to a worker that has too little of a resource, and which never runs it."""

import asyncio

from distributed import Client, Scheduler, Worker, get_worker

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
where = lambda: get_worker().name


async def main():
    async with Scheduler(port=0, dashboard=False, **LOCAL) as scheduler, Client(scheduler.address, asynchronous=True) as client:
        worker = lambda name, **options: Worker(scheduler.address, name=name, nthreads=1, **LOCAL, **options)
        async with worker("small", resources={"memory": 4}):
            task = client.submit(where, workers=["absent"], allow_other_workers=True, resources={"memory": 8})
            while task.key not in scheduler.tasks:
                await asyncio.sleep(0.05)
            async with worker("large", resources={"memory": 16}):
                later = await client.submit(where, resources={"memory": 8}, pure=False)
                await asyncio.sleep(3)
                stuck_on = getattr(scheduler.tasks[task.key].processing_on, "name", None)
        print(f"a later task ran on {later}, and the earlier one is still held by {stuck_on}")
        return stuck_on == "small"


print("reproduced" if asyncio.run(main()) else "not reproduced")
