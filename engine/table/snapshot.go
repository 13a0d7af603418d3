package table

import (
	"time"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/pairing"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/staff"
)

// Phase is where the round stands.
type Phase string

// The phases.
const (
	Closed    Phase = "closed"    // no shift is open, or the seats await reconciling
	Open      Phase = "open"      // bets are taken, unless Paused or at Fault
	Reserved  Phase = "reserved"  // no more bets: the stakes are held. A real wheel waits here for its number
	Spinning  Phase = "spinning"  // the round is settled and the ball runs; only Ball tells the pocket
	Landed    Phase = "landed"    // Last is on show
	Cancelled Phase = "cancelled" // Last was voided, and is on show
	Failed    Phase = "failed"    // the reserve was not stored; the chips stay, and betting reopens when the journal is back
	Frozen    Phase = "frozen"    // a commit is in doubt, and is being retried
)

// Snapshot is the table as one screen may see it. Nothing in it ever changes.
type Snapshot struct {
	Now      time.Time // by the table's clock, as are Since and Until
	TableID  string
	Signer   string // the table's public key, in hex
	Epoch    books.Epoch
	Practice bool
	Settings *settings.Settings
	Post     books.Post

	Round     books.RoundNumber
	Phase     Phase
	Since     time.Time // when the phase began or, while Open, its countdown
	Until     time.Time // when it ends by itself; zero if it waits
	Paused    bool
	Testing   bool   // paused for a technician, who may run test patterns
	SpinsLeft int    // once the last spins are called: this one included
	Fault     string // why nothing can be played, or ""
	Notice    Notice // for everyone, such as what a restart did

	Seal      books.Seal
	FreshSeal bool         // no one has cut the seed since this chain's anchor was shown
	Ball      rules.Pocket // while Spinning: where the ball will land at Until
	Last      *books.Round // the last round on show, with only this screen's seats
	History   []rules.Pocket

	Seats  []Seat         // those that this screen may see
	Roster []staff.Member // on a console: who can sign in
	Desk   *Desk          // on a console that is signed in

	Link Link // set by a terminal
}

// Betting reports whether chips are taken now.
func (s *Snapshot) Betting() bool {
	return s.Phase == Open && !s.Paused && s.Fault == "" && !s.Link.Offline
}

// Ticket is what a chip placed now must name.
func (s *Snapshot) Ticket() Ticket { return Ticket{s.Round, s.Seal.Commitment, s.Seal.TableSeed} }

// Seat returns a seat by its number, or nil if this screen does not see it.
func (s *Snapshot) Seat(n books.SeatNumber) *Seat {
	if len(s.Seats) == 0 {
		return nil
	}
	if i := int(n - s.Seats[0].Number); i >= 0 && i < len(s.Seats) {
		return &s.Seats[i]
	}
	return nil
}

// Ticket names the round, commitment and table seed that a chip was placed under.
type Ticket struct {
	Round      books.RoundNumber
	Commitment fair.Seed
	TableSeed  fair.Seed
}

// Notice is a message to show once. A new one has a later At.
type Notice struct {
	At   time.Time
	Text string
}

// Link is what a terminal knows of its own connection. It is zero in the table's own process.
type Link struct {
	Offline bool
	Alarm   string // a result did not match the seal that was shown before betting
}

// Summons is why a player wants the croupier.
type Summons string

// The summonses.
const (
	NoSummons    Summons = ""
	WantsHelp    Summons = "help"
	WantsCashOut Summons = "cash-out"
)

// Seat is one seat. Its Balance still includes chips down in an open round;
// its Prison and Last are as in the books.
type Seat struct {
	Number books.SeatNumber
	books.Seat
	Available   money.Amount // the balance to show: without the chips that are down
	Slip        rules.Slip   // the chips on the cloth, until the next round opens
	Unconfirmed rules.Slip   // on a terminal: the part of Slip that the table has not yet confirmed
	CanUndo     bool
	CanRebet    bool
	Ready       bool
	Summons     Summons
	ReminderDue bool   // no chip is taken until Acknowledge
	CutWaiting  bool   // this seat's cut takes effect when the next round opens
	Notice      Notice // for this seat, such as chips handed back
}

// Desk is what only staff see.
type Desk struct {
	User         staff.Member
	Shift        *books.Summary // the open one, so far
	Meters       books.Meters
	Owed         money.Amount
	Staked       money.Amount   // on this round, all seats together
	WouldPay     []money.Amount // this round's returns, indexed by pocket
	Correctable  bool           // Last may still be corrected
	Unreconciled bool
	Pending      *settings.Settings // saved, and in force from the next round
	Entries      books.Seq
	FreeBytes    int64
	Warnings     []string // such as a disk that is nearly full
	Devices      []DeviceStatus
	Terminals    []TerminalStatus
	Applicants   []Applicant
	Door         Door
}

// Door is how terminals reach the table. It is zero while they are switched off.
type Door struct {
	Address string // of the table's own server, or the cluster's URL
	Cluster bool
	Fixed   bool // it was chosen at the start, and does not follow the settings
	Fault   string
}

// DeviceStatus is how a serial device is doing.
type DeviceStatus struct {
	Name   string
	OK     bool
	Status string // in a plain word or two
	Advice string // the cause of a fault, and what to do about it
}

// TerminalStatus is a paired terminal and whether it is connected.
type TerminalStatus struct {
	books.Terminal
	Online bool
}

// Applicant is a terminal that shows a code and waits to be paired.
type Applicant struct {
	Key string
	Tag pairing.Tag
}
