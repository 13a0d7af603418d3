package console

import (
	"fmt"
	"slices"

	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/touch"
)

// carry sends a request, and takes no touches until it is answered, so that a
// double tap cannot send two. One in doubt is offered again under the same key.
func (c *Console) carry(request table.Request, done func(table.Reply), refused func(error)) {
	c.attempt(request, []table.Code{table.InDoubt}, done, refused)
}

// unsettling are the refusals of a second try that say nothing of whether the first one landed.
var unsettling = []table.Code{table.InDoubt, table.Unavailable, table.NeedsSignIn, table.Forbidden}

// attempt is one try of carry, which the doubtful refusals leave in doubt.
func (c *Console) attempt(request table.Request, doubtful []table.Code, done func(table.Reply), refused func(error)) {
	c.toast = touch.Toast{} // the last refusal must not seem to be this one's
	sender := c.visit
	sender.busy = true
	c.feed.Do(request, func(reply table.Reply, err error) {
		sender.busy = false
		cash, isCash := request.Command.(table.Cash)
		switch doubt := err != nil && slices.Contains(doubtful, table.CodeOf(err)); {
		case doubt && isCash:
			// A lost link locks the console, and cash keyed in afresh would move twice.
			// So this waits for whoever signs in next, without the PIN that approved it.
			request.Approval = nil
			what := fmt.Sprintf("%s of %s, seat %d: ", movementTitle(cash.Movement), c.currency().Format(cash.Amount), cash.Seat)
			c.unconfirmed = askAgain(what+err.Error()+".", func() { c.unconfirmed = nil }, func() { c.attempt(request, unsettling, done, c.warn) })
		case sender != c.visit:
		case doubt:
			c.dialog = askAgain(touch.Sentence(err), c.dismiss, func() { c.carry(request, done, refused) })
		case err != nil:
			refused(err)
		case done != nil:
			done(reply)
		}
	})
}

func askAgain(doubt string, dismiss, again func()) stage.Screen {
	return touch.Confirm{
		Title:  "Not confirmed",
		Text:   doubt + " Asking again is safe: the table never does it twice. Hand over no cash until you see the slip.",
		Action: touch.Button{Label: "Ask again", Tap: func() { dismiss(); again() }},
		Cancel: dismiss,
	}.Draw
}

func (c *Console) warn(err error) { c.toast.Warn(touch.Sentence(err)) }

// send is carry for a command whose refusal needs only to be shown.
func (c *Console) send(command table.Command, done func(table.Reply)) {
	c.carry(table.Request{Key: table.NewKey(), Command: command}, done, c.warn)
}

// sending returns a button's handler that sends a command.
func (c *Console) sending(command table.Command) func() { return func() { c.send(command, nil) } }

// saying returns a handler for a reply that reports success.
func (c *Console) saying(text string) func(table.Reply) {
	return func(table.Reply) { c.toast.Say(text) }
}

// approval is something that needs a reason and a supervisor.
type approval struct {
	title   string
	hint    string
	reasons []string // the usual ones
	command func(reason string) table.Command
	done    func(table.Reply)
}

// approve asks for the reason and, unless a supervisor is signed in, for one's PIN.
func (c *Console) approve(a approval) {
	c.prompt.AskText(touch.Question{
		Title: a.title, Hint: a.hint, Suggestions: a.reasons, Action: "Confirm",
		Answer: func(reason string) error {
			if err := settings.CheckText("a reason", reason, table.MaxReason); err != nil {
				return err
			}
			if c.seen.Desk.User.Role == staff.Supervisor {
				c.send(a.command(reason), a.done)
			} else {
				c.vouch(a.title, "A supervisor must approve.", "Approve", staff.Supervisor, a.command(reason), a.done)
			}
			return nil
		},
	}, table.MaxReason)
}

// vouch sends a command with the name and PIN of someone who can do a role's work.
func (c *Console) vouch(title, hint, action string, role staff.Role, command table.Command, done func(table.Reply)) {
	var pad pinPad
	key := table.NewKey()
	submit := func(credentials table.Credentials) {
		c.carry(table.Request{Key: key, Command: command, Approval: &credentials}, func(reply table.Reply) {
			c.dismiss()
			if done != nil {
				done(reply)
			}
		}, func(err error) {
			if table.CodeOf(err) == table.Forbidden {
				pad.problem = touch.Sentence(err)
				return
			}
			c.dismiss()
			c.warn(err)
		})
	}
	c.dialog = func(f *stage.Frame) {
		var members []staff.Member
		for _, member := range c.seen.Roster {
			if member.Role.Covers(role) && member != c.seen.Desk.User {
				members = append(members, member)
			}
		}
		pad.draw(f, touch.Dialog(f, title, 720, touch.DialogChrome+pinPadHeight, c.dismiss), members, hint, action, submit)
	}
}
