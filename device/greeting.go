package device

import "time"

// bootWindow is how long after the port opens an Arduino may still greet.
const bootWindow = 4 * time.Second

// Greetings tells the one greeting that opening a port causes from those of later restarts.
type Greetings struct{ expectedUntil time.Time }

// ExpectGreeting begins with a port that was opened at that time.
func ExpectGreeting(opened time.Time) Greetings { return Greetings{opened.Add(bootWindow)} }

// Hear says what a greeting means now.
func (g *Greetings) Hear(now time.Time) Reply {
	expected := now.Before(g.expectedUntil)
	g.expectedUntil = time.Time{}
	if expected {
		return Reply{Kind: Greeting, Meaning: "greeting"}
	}
	return Reply{Kind: Restart, Meaning: "greeting after a restart"}
}
