package table

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/wallet"
)

// MaxReason is the longest that a reason may be, in characters.
const MaxReason = 120

// call is one request being carried out.
type call struct {
	*Table
	ctx     context.Context
	conn    *Conn
	request Request
	reply   Reply

	proven *books.Employee // whose PIN came with the request, and was right
	hash   *staff.Hash     // of a new PIN
	secret bool            // the command holds a PIN, and must not be remembered
	// later is slow work, such as reading the journal. It runs after the
	// caller's turn, so it may not touch the table's state.
	later func() error
}

// prepare does the slow part of a request, PINs, before the table is asked.
func (c *call) prepare() error {
	switch command := c.request.Command.(type) {
	case nil:
		return errors.New("the request has no command")
	case SignIn:
		c.secret = true
		return c.prove(command.Credentials, false)
	case Appoint:
		c.secret = true
		if err := c.hashPIN(command.PIN); err != nil {
			return err
		}
	}
	if len(c.request.Key) > MaxKey {
		return fmt.Errorf("a key has at most %d bytes", MaxKey)
	}
	if c.request.Approval == nil {
		return nil
	}
	// The first try's approval stands. A new one would have to be journaled, and
	// its failure would say "nothing was done" of money that may have moved.
	var earlier *wallet.Row
	err := c.exec(c.ctx, func() (err error) {
		if _, err = c.signedIn(); err == nil {
			earlier, err = c.earlier()
		}
		return err
	})
	if earlier != nil || err != nil {
		return err
	}
	return c.prove(*c.request.Approval, true)
}

// signedIn returns whoever works this console.
func (c *call) signedIn() (*staff.Member, error) {
	switch {
	case c.conn.grant.Post != books.ConsolePost:
		return nil, errNotConsole
	case c.conn.user == nil:
		return nil, refuse(NeedsSignIn, "sign in first")
	}
	return c.conn.user, nil
}

var errNotConsole = &Refusal{Forbidden, "only staff can do that, at the console"}

// as checks that the console's user may do a role's work, which keeps the console awake.
func (c *call) as(role staff.Role) error {
	user, err := c.signedIn()
	if err != nil {
		return err
	}
	c.conn.activeAt = c.now
	if !user.Role.Covers(role) {
		return refuse(Forbidden, "only a %s can do that", role)
	}
	return nil
}

// actor is the console's user, once as has passed.
func (c *call) actor() string { return c.conn.user.Name }

// approval is a supervisor's leave and the reason for it.
type approval struct{ approver, reason string }

// approve checks that a supervisor works the console or has approved the
// request, and that there is a reason.
func (c *call) approve(what, reason string) (approval, error) {
	a := approval{reason: strings.TrimSpace(reason)}
	if c.proven != nil && c.proven.Role == staff.Supervisor {
		a.approver = c.proven.Name
	} else if c.conn.user.Role != staff.Supervisor {
		return a, refuse(NeedsSupervisor, "%s needs a supervisor and a reason", what)
	}
	if a.reason == "" {
		return a, refuse(NeedsSupervisor, "%s needs a reason", what)
	}
	return a, settings.CheckText("a reason", a.reason, MaxReason)
}
