// A living router for routecheck, as a process. Make each method of Adapter call your own router.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"sync"
	"time"
)

// ---- Your part. As it stands, it is a small pool that passes. ----

const ttl = 30 * time.Second

type member struct {
	Agent
	load  int
	heard time.Time
}

// An Adapter is made afresh for each scenario. Give your router Timeline.Now and Timeline.AfterFunc as its clock.
// Call Timeline.Give when it gives out a step, and Timeline.Refuse when it refuses one for good.
type Adapter struct {
	timeline *Timeline
	lock     sync.Mutex
	members  []*member
	queue    []*Step
	finished []string
}

func NewAdapter(timeline *Timeline) *Adapter { return &Adapter{timeline: timeline} }

func (a *Adapter) Join(agent Agent) {
	a.members = append(a.members, &member{Agent: agent})
	a.Heartbeat(agent.ID)
}

// Update registers a member again. Its tags, slots and attributes may all have changed, and it keeps what it runs.
func (a *Adapter) Update(agent Agent) {
	a.find(agent.ID).Agent = agent
	a.Heartbeat(agent.ID)
}

func (a *Adapter) Heartbeat(agent string) {
	a.find(agent).heard = a.timeline.Now()
	a.dispatch()
}

func (a *Adapter) Leave(agent string, running []*Step) {
	a.members = without(a.members, a.find(agent))
	a.queue = append(running, a.queue...)
	a.dispatch()
}

// Submit is called from several goroutines at once for a burst. It must return even if the step has to wait.
func (a *Adapter) Submit(step *Step) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.queue = append(a.queue, step)
	a.dispatch()
}

// Finish is the result of the step's latest decision. It comes even if your router has since taken the step back.
func (a *Adapter) Finish(step *Step, agent string) {
	a.finished = append(a.finished, step.ID)
	a.release(agent)
}

// Fail is told whether the failure is final, so that no retry can cure it.
func (a *Adapter) Fail(step *Step, agent string, final bool) { a.release(agent) }

// Cancel has no agent for a step that waits, or that you may have dropped when it failed or lost its agent.
func (a *Adapter) Cancel(step *Step, agent string) {
	a.queue = without(a.queue, step)
	if agent != "" {
		a.release(agent)
	}
}

// Restart must stop your router and its timers, and start a new one on what it stored. This one stores all but heartbeats.
func (a *Adapter) Restart() {
	for _, m := range a.members {
		m.heard = a.timeline.Now()
	}
	a.dispatch()
}

func (a *Adapter) release(agent string) {
	a.find(agent).load--
	a.dispatch()
}

func (a *Adapter) find(id string) *member {
	for _, m := range a.members {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (a *Adapter) dispatch() {
	for _, step := range a.queue {
		unfinished := step.After
		for _, id := range a.finished {
			unfinished = without(unfinished, id)
		}
		for _, m := range a.members {
			missing := step.Required
			for _, tag := range m.Capabilities {
				missing = without(missing, tag)
			}
			free := m.Slots == nil || m.load < *m.Slots
			if m.Routable && len(missing)+len(unfinished) == 0 && free && a.timeline.Now().Sub(m.heard) < ttl {
				m.load++
				a.queue = without(a.queue, step)
				a.timeline.Give(step, m.ID)
				break
			}
		}
	}
}

// ---- The clock and the event loop. They are the same for every router. ----

type Agent struct {
	ID           string         `json:"id"`
	Capabilities []string       `json:"capabilities"`
	Routable     bool           `json:"routable"`
	Slots        *int           `json:"slots"`
	Attributes   map[string]any `json:"attributes"`
}

type Step struct {
	ID         string         `json:"id"`
	Required   []string       `json:"required_capabilities"`
	After      []string       `json:"after"`
	Session    *string        `json:"session"`
	Attributes map[string]any `json:"attributes"`
	agent      string         // while it runs
	waits      bool
}

type Event struct {
	Type, Step string
	Steps      []string
	Agent      json.RawMessage // an agent or its id
	Ms         float64
	Final      bool
}

type Scenario struct {
	Agents []Agent
	Steps  []*Step
	Events []Event
}

type timer struct {
	due time.Time
	run func()
}

type Timeline struct {
	lock      sync.Mutex
	now       time.Time
	timers    []*timer
	event     int
	decisions []map[string]any
	failure   any
}

func (t *Timeline) Give(step *Step, agent string) { t.decide(step, agent, agent) }
func (t *Timeline) Refuse(step *Step)             { t.decide(step, "", nil) }
func (t *Timeline) Now() time.Time                { return t.now }

// AfterFunc gives a function that stops the timer.
func (t *Timeline) AfterFunc(delay time.Duration, run func()) func() {
	own := &timer{t.now.Add(delay), run}
	t.locked(func() { t.timers = append(t.timers, own) })
	return func() { t.locked(func() { t.timers = without(t.timers, own) }) }
}

func (t *Timeline) decide(step *Step, agent string, answer any) {
	t.locked(func() {
		step.agent, step.waits = agent, false
		t.decisions = append(t.decisions, map[string]any{"step": step.ID, "event": t.event, "agent": answer})
	})
}

func (t *Timeline) advance(until time.Time) {
	for {
		var next *timer
		for _, own := range t.timers {
			if !own.due.After(until) && (next == nil || own.due.Before(next.due)) {
				next = own
			}
		}
		if next == nil {
			t.now = until
			return
		}
		t.now, t.timers = next.due, without(t.timers, next)
		next.run()
	}
}

func (t *Timeline) play(scenario Scenario) {
	defer t.notePanic()
	steps, events := map[string]*Step{}, scenario.Events
	for _, step := range scenario.Steps {
		steps[step.ID] = step
		if scenario.Events == nil {
			events = append(events, Event{Type: "submit", Step: step.ID})
		}
	}
	adapter := NewAdapter(t)
	for _, agent := range scenario.Agents {
		adapter.Join(agent)
	}
	for index, event := range events {
		t.event = index
		var agent Agent
		if json.Unmarshal(event.Agent, &agent.ID) != nil {
			json.Unmarshal(event.Agent, &agent)
		}
		switch step := steps[event.Step]; event.Type {
		case "submit":
			step.waits = true
			adapter.Submit(step)
		case "burst":
			var all sync.WaitGroup
			for _, id := range event.Steps {
				all.Add(1)
				steps[id].waits = true
				go func(step *Step) {
					defer all.Done()
					defer t.notePanic()
					adapter.Submit(step)
				}(steps[id])
			}
			all.Wait()
		case "join":
			adapter.Join(agent)
		case "update":
			adapter.Update(agent)
		case "heartbeat":
			adapter.Heartbeat(agent.ID)
		case "leave":
			var lost []*Step
			for _, step := range scenario.Steps {
				if step.agent == agent.ID {
					step.agent, step.waits, lost = "", true, append(lost, step)
				}
			}
			adapter.Leave(agent.ID, lost)
		case "finish", "fail", "cancel":
			if holder := step.agent; holder != "" || (event.Type == "cancel" && step.waits) {
				// A failed step may be tried again, so it can still be cancelled.
				step.agent, step.waits = "", event.Type == "fail"
				fail := func(step *Step, agent string) { adapter.Fail(step, agent, event.Final) }
				ends := map[string]func(*Step, string){"finish": adapter.Finish, "fail": fail, "cancel": adapter.Cancel}
				ends[event.Type](step, holder)
			}
		case "restart":
			adapter.Restart()
		case "wait":
		default:
			panic("this adapter cannot play the event " + event.Type)
		}
		t.advance(t.now.Add(time.Duration(event.Ms) * time.Millisecond))
	}
	if scenario.Events == nil {
		t.decisions = make([]map[string]any, len(scenario.Steps))
		for index, step := range scenario.Steps {
			t.decisions[index] = map[string]any{"agent": nil}
			if step.agent != "" {
				t.decisions[index]["agent"] = step.agent
			}
		}
	}
}

func (t *Timeline) notePanic() {
	if failure := recover(); failure != nil {
		t.locked(func() { t.failure = failure })
	}
}

func (t *Timeline) locked(run func()) {
	t.lock.Lock()
	defer t.lock.Unlock()
	run()
}

func without[T comparable](list []T, unwanted T) (rest []T) {
	for _, item := range list {
		if item != unwanted {
			rest = append(rest, item)
		}
	}
	return rest
}

func main() {
	requests, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID       int
			Scenario Scenario
		}
		if err := requests.Decode(&request); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		timeline := &Timeline{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), decisions: []map[string]any{}}
		timeline.play(request.Scenario)
		answer := map[string]any{"id": request.ID, "decisions": timeline.decisions}
		if timeline.failure != nil {
			answer = map[string]any{"id": request.ID, "error": fmt.Sprint(timeline.failure)}
		}
		if err := answers.Encode(answer); err != nil {
			log.Fatal(err)
		}
	}
}
