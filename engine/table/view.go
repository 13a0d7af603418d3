package table

import (
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/staff"
)

// changed marks every screen as out of date.
func (t *Table) changed() {
	for c := range t.conns {
		c.stale = true
	}
}

// seatChanged marks only the screens that see one seat, so that the work of a
// chip does not grow with the number of other players.
func (t *Table) seatChanged(n books.SeatNumber) {
	for c := range t.conns {
		c.stale = c.stale || c.seesAll() || c.grant.Seat == n
	}
}

func (t *Table) deskChanged() {
	for c := range t.conns {
		c.stale = c.stale || c.user != nil
	}
}

func (c *Conn) seesAll() bool {
	return c.user != nil || c.grant.Post == books.PlayerPost && c.grant.Seat == 0
}

// publish replaces whatever each out-of-date watcher has not yet read. It never waits.
func (t *Table) publish() {
	for c := range t.conns {
		if !c.stale || len(c.watchers) == 0 {
			continue
		}
		c.stale = false
		snapshot := t.view(c)
		for watcher := range c.watchers {
			select {
			case <-watcher:
			default:
			}
			watcher <- snapshot
		}
	}
}

// onShow returns the round that the screens show, and its seal.
func (t *Table) onShow() (books.RoundNumber, books.Seal) {
	switch b := t.books(); {
	case b.Reserved != nil:
		return b.Round, b.Reserved.Seal
	case t.phase == Landed || t.phase == Cancelled:
		return b.Last.Number, b.Last.Seal
	case b.Settings.RealWheel || t.phase == Closed:
		return b.Round, books.Seal{TableSeed: b.Seal.TableSeed}
	default:
		return b.Round, b.Seal
	}
}

func (t *Table) view(c *Conn) *Snapshot {
	b := t.books()
	s := &Snapshot{
		Now: t.now, TableID: b.TableID, Signer: b.Signer, Epoch: b.Epoch, Practice: b.Practice, Settings: b.Settings, Post: c.grant.Post,
		Phase: t.phase, Since: t.since, Until: t.until, Paused: t.paused, Testing: t.tester != nil, SpinsLeft: t.spinsLeft,
		Fault: t.fault, Notice: t.notice, FreshSeal: t.freshSeal, Last: b.Last, History: b.History,
	}
	s.Round, s.Seal = t.onShow()
	if t.phase == Spinning {
		s.Ball = t.state.Books.Last.Pocket
	}
	if t.fault != "" && (t.chipsLoose() || t.phase == Reserved) {
		s.Until = time.Time{}
		if t.doubt != nil {
			s.Phase = Frozen
		}
	}
	if b.Unreconciled && s.Fault == "" {
		s.Fault = b.CanPlay().Error()
	}
	if c.seesAll() {
		s.Seats = make([]Seat, b.Settings.Seats)
		for i := range s.Seats {
			s.Seats[i] = t.seatView(books.SeatNumber(i + 1))
		}
	} else {
		seat, err := b.Seat(c.grant.Seat)
		if err == nil && c.grant.Post == books.PlayerPost {
			s.Seats = []Seat{t.seatView(c.grant.Seat)}
		}
		if b.Last != nil {
			s.Last = ownPart(b.Last, c.grant.Seat, seat)
		}
	}
	if c.grant.Post == books.ConsolePost {
		s.Roster = make([]staff.Member, len(b.Staff))
		for i, employee := range b.Staff {
			s.Roster[i] = employee.Member
		}
	}
	if c.user != nil {
		s.Desk = t.desk(*c.user)
	}
	return s
}

// ownPart leaves in a round only what the seat's present player staked. seat may be nil.
func ownPart(r *books.Round, n books.SeatNumber, seat *books.Seat) *books.Round {
	if seat == nil || !seat.SatIn(r.Number) {
		n = 0
	}
	return r.Only(n)
}

func (t *Table) seatView(n books.SeatNumber) Seat {
	stored, p := &t.books().Seats[n-1], &t.seats[n-1]
	seat := Seat{
		Number: n, Seat: *stored, Available: stored.Balance, Slip: p.slip, CanUndo: t.phase == Open && len(p.undo) > 0, Ready: p.ready,
		CanRebet: len(t.lastSlip(n)) > 0, Summons: p.summons, ReminderDue: t.reminderDue(stored), CutWaiting: t.cutWaiting(n), Notice: p.notice,
	}
	if t.chipsLoose() {
		seat.Available -= p.slip.Total()
	}
	return seat
}

func (t *Table) desk(user staff.Member) *Desk {
	b := t.books()
	d := &Desk{
		User: user, Meters: b.Meters, Owed: b.Owed(), WouldPay: make([]money.Amount, b.Settings.Wheel.Size()),
		Correctable: b.Correctable, Unreconciled: b.Unreconciled, Entries: t.state.Head.Seq,
		FreeBytes: t.freeBytes, Warnings: t.warnings(), Devices: t.devices, Applicants: t.applicants, Door: t.door,
	}
	if b.Shift != nil {
		summary := b.Summary()
		d.Shift = &summary
	}
	if t.pending != nil {
		d.Pending = t.pending.settings
	}
	for _, terminal := range b.Terminals {
		d.Terminals = append(d.Terminals, TerminalStatus{terminal, t.online[terminal.Key]})
	}
	for i := range t.seats {
		d.Staked += t.seats[i].slip.Total()
		for pocket, returned := range t.wouldPay(i) {
			d.WouldPay[pocket] += returned
		}
	}
	return d
}

// wouldPay is what one seat's stakes return on each pocket. It is worked out
// once for each slip, since a console sums it anew for every chip in the room.
func (t *Table) wouldPay(i int) []money.Amount {
	b, p := t.books(), &t.seats[i]
	prison := b.Seats[i].Prison
	if t.phase == Landed {
		prison = nil
		if play := b.Last.Play(books.SeatNumber(i + 1)); play != nil {
			prison = play.Prison
		}
	}
	if p.wouldPay == nil && len(p.slip)+len(prison) > 0 {
		p.wouldPay = make([]money.Amount, b.Settings.Wheel.Size())
		for pocket := range p.wouldPay {
			p.wouldPay[pocket], _ = rules.Settle(p.slip, prison, rules.Pocket(pocket), b.Settings.ZeroRule)
		}
	}
	return p.wouldPay
}
