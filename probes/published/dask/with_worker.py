"""The Scheduler with a real worker's state machine behind it. A step counts as given when the worker starts to run it.

The scheduler sends a task with resources at once, and it is the worker that holds it until enough of them is free.
"""

from adapter import Adapter, key_of
from distributed import worker_state_machine as machine
from timeline import serve


class WithWorker(Adapter):
    def resources_of(self, agent):
        return {"memory": agent["slots"]}

    async def join(self, agent):
        self.agent_id = agent["id"]
        await super().join(agent)
        self.worker = machine.WorkerState(
            nthreads=agent["slots"], resources=self.resources_of(agent), address=self.addresses[self.agent_id], validate=True
        )

    def deliver(self, client_msgs, worker_msgs):
        # Each message arrives later, as over a connection, and never while the scheduler is sending.
        for message in (message for messages in worker_msgs.values() for message in messages):
            fields = {name: value for name, value in message.items() if name != "op"}
            if message["op"] == "compute-task":
                event = machine.ComputeTaskEvent(**fields | {"run_spec": message["run_spec"].data})
            else:
                event = {"free-keys": machine.FreeKeysEvent}[message["op"]](**fields)
            self.clock.call_soon(self.tell_worker, event)

    def tell_worker(self, event):
        for instruction in self.worker.handle_stimulus(event):
            if isinstance(instruction, machine.Execute):
                self.runs[instruction.key] = self.worker.tasks[instruction.key].run_id
                self.decide(self.steps[instruction.key], self.agent_id)
            elif isinstance(instruction, machine.SendMessageToScheduler):
                message = instruction.to_dict()
                self.scheduler.stream_handlers[message.pop("op")](worker=self.addresses[self.agent_id], **message)

    def end(self, event, step):
        key = key_of(step["id"])
        self.clock.call_soon(self.tell_worker, event.dummy(key, run_id=self.runs[key], stimulus_id="end"))

    def finish(self, step, agent_id):
        self.end(machine.ExecuteSuccessEvent, step)

    def fail(self, step, agent_id):
        self.end(machine.ExecuteFailureEvent, step)

    def cancel(self, step, agent_id):
        super().cancel(step, agent_id)
        if agent_id is not None:  # a thread cannot be stopped, so the task's function returns
            self.finish(step, agent_id)


serve(WithWorker)
