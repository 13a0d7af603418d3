// Package link joins a table to screens on other machines, over NATS.
//
// A Host stands beside the table, and a Terminal is a table.Client. They trust
// no server between them: each visit opens with a Noise handshake, and all that
// follows is sealed and numbered. A visit that loses a message ends, and the
// terminal starts another from a whole snapshot.
package link

import (
	"strings"
	"time"
)

// Protocol names what this program speaks. Both ends must speak the same, so it
// changes with any change to a command or a snapshot that the other end could misread.
const Protocol = "roulette-link/1"

const (
	// MaxMessage is the most bytes in one NATS message, and so in one request.
	MaxMessage = 16 << 10
	// maxAnswer is the most bytes in a reply or snapshot, which may span messages.
	maxAnswer = 64 << 20

	pingEvery = 400 * time.Millisecond
	// defaultPatience leaves a screen time to say, within two seconds, that the link is lost.
	defaultPatience = 1700 * time.Millisecond
	retryEvery      = 250 * time.Millisecond
)

// Every subject that a terminal uses holds its key, so a server can confine it to its own.
func findSubject(key string) string { return "roulette.find." + key }

func helloSubject(tableID, key, visit string) string {
	return "roulette.table." + tableID + ".hello." + key + "." + visit
}

func talkSubject(tableID, key, visit string) string {
	return "roulette.table." + tableID + ".talk." + key + "." + visit
}

func screenSubject(key, visit string) string { return "roulette.screen." + key + "." + visit }

// foundVisit stands for the visit in the subject on which tables answer a search.
const foundVisit = "found"

// isToken reports whether text from outside is safe as one token of a subject.
func isToken(text string) bool {
	return text != "" && len(text) <= 64 && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
}

// offer puts a value in a channel of one, in place of any that is unread. Only one goroutine at a time may call it.
func offer[T any](newest chan T, value T) {
	select {
	case <-newest:
	default:
	}
	newest <- value
}
