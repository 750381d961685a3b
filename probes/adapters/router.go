// A router for routecheck, as a process. Replace the body of route with a call to your own router.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
)

type Agent struct {
	ID           string   `json:"id"`
	Capabilities []string `json:"capabilities"`
	Routable     bool     `json:"routable"`
}

type Step struct {
	Required []string `json:"required_capabilities"`
}

// Only Agent is required, and nil refuses the step. Each other field lets more be judged.
type Decision struct {
	Agent    *string  `json:"agent"`
	Eligible []string `json:"eligible"`
}

func route(agents []Agent, step Step) Decision {
	eligible := []string{}
	for _, agent := range agents {
		if agent.Routable && declaresAll(agent, step.Required) {
			eligible = append(eligible, agent.ID)
		}
	}
	if len(eligible) == 0 {
		return Decision{Eligible: eligible}
	}
	return Decision{Agent: &eligible[0], Eligible: eligible}
}

func declaresAll(agent Agent, tags []string) bool {
	declared := map[string]bool{}
	for _, tag := range agent.Capabilities {
		declared[tag] = true
	}
	for _, tag := range tags {
		if !declared[tag] {
			return false
		}
	}
	return true
}

func main() {
	// A Decoder, since a bufio.Scanner stops at a line of 64 KB and a large fleet is longer.
	requests, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request struct {
			ID       int `json:"id"`
			Scenario struct {
				Agents []Agent `json:"agents"`
				Steps  []Step  `json:"steps"`
			} `json:"scenario"`
		}
		if err := requests.Decode(&request); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		decisions := []Decision{}
		for _, step := range request.Scenario.Steps {
			decisions = append(decisions, route(request.Scenario.Agents, step))
		}
		if err := answers.Encode(map[string]any{"id": request.ID, "decisions": decisions}); err != nil {
			log.Fatal(err)
		}
	}
}
