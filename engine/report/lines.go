// Package report gives the figures of shifts, meters and rounds, as text, CSV
// or a page to print. The console shows the same lines.
package report

import (
	"strconv"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
)

// Line is one named figure.
type Line struct {
	Key   string // its column in CSV
	Name  string
	Text  string // for people; empty if it does not apply, such as the count of an open shift
	Total bool   // it is what its section comes to

	number string // for a spreadsheet, unless the line is words
}

// Section is a few lines that belong together.
type Section struct {
	Title string
	Lines []Line
}

// Shown returns the lines that apply.
func (s Section) Shown() (lines []Line) {
	for _, line := range s.Lines {
		if line.Text != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Shift names a shift's figures. What the drawer should hold is left out
// until the close, since the count is blind.
func Shift(s books.Summary, c money.Currency) []Section {
	closed, played := s.Closed != 0, s.LastRound >= s.FirstRound
	return []Section{
		{"Shift", []Line{
			moment("opened", "Opened", s.Opened),
			words("opened_by", "Opened by", s.OpenedBy),
			moment("closed", "Closed", s.Closed).when(closed),
			words("croupier", "Croupier", s.Croupier),
			count("first_round", "First round", s.FirstRound).when(played),
			count("last_round", "Last round", s.LastRound).when(played),
		}},
		{"Cash", []Line{
			amount("float", "Float", s.Float, c),
			drop(s.Meters, c),
			paidOut(s.Meters, c),
			amount("expected", "Expected in the drawer", s.Expected(), c).when(closed),
			amount("counted", "Counted", s.Counted, c).when(closed),
			difference(s.Difference(), c).when(closed),
		}},
		play(s.Meters, c),
		balances(s.Meters, s.OwedBefore, s.Owed, c),
	}
}

// Meters names what was counted in a period, or since the table's first day,
// and what players were owed before and after it.
func Meters(m books.Meters, owedBefore, owed money.Amount, c money.Currency) []Section {
	return []Section{
		{"Cash", []Line{drop(m, c), paidOut(m, c), amount("net_cash", "Net cash", m.Drop-m.PaidOut, c).total()}},
		play(m, c),
		balances(m, owedBefore, owed, c),
	}
}

func drop(m books.Meters, c money.Currency) Line { return amount("drop", "Drop", m.Drop, c) }

func paidOut(m books.Meters, c money.Currency) Line {
	return amount("paid_out", "Paid out", m.PaidOut, c)
}

func difference(a money.Amount, c money.Currency) Line {
	line := amount("difference", "Difference", a, c).total()
	line.Text = c.Signed(a)
	return line
}

func play(m books.Meters, c money.Currency) Section {
	return Section{"Play", []Line{
		count("rounds", "Rounds", m.Rounds),
		count("voids", "Voids", m.Voids),
		count("refunds", "Refunds at a restart", m.Refunds),
		count("corrections", "Corrections", m.Corrections),
		amount("wagered", "Wagered", m.Wagered, c),
		amount("won", "Won", m.Won, c),
		amount("table_win", "Table win", m.TableWin(), c).total(),
	}}
}

func balances(m books.Meters, before, after money.Amount, c money.Currency) Section {
	unsettled := amount("unsettled", "Unsettled by corrections", m.Unsettled, c)
	if m.Unsettled == 0 {
		unsettled.Text = ""
	}
	return Section{"Balances", []Line{
		amount("owed_before", "Owed at the start", before, c),
		amount("adjusted", "Adjustments", m.Adjusted, c),
		unsettled,
		amount("owed", "Still owed", after, c).total(),
	}}
}

func words(key, name, text string) Line { return Line{Key: key, Name: name, Text: text} }

func amount(key, name string, a money.Amount, c money.Currency) Line {
	return Line{Key: key, Name: name, Text: c.Format(a), number: c.Plain(a)}
}

// bare is an amount in a long column, where the heading names the currency.
func bare(key, name string, a money.Amount, c money.Currency) Line {
	text := c.Plain(a)
	return Line{Key: key, Name: name, Text: text, number: text}
}

func count[Number ~int | ~int64](key, name string, n Number) Line {
	text := strconv.FormatInt(int64(n), 10)
	return Line{Key: key, Name: name, Text: text, number: text}
}

func moment(key, name string, at books.Millis) Line {
	return Line{Key: key, Name: name, Text: at.Time().Format(time.DateTime), number: at.Time().Format(time.RFC3339)}
}

func (l Line) total() Line {
	l.Total = true
	return l
}

func (l Line) when(applies bool) Line {
	if !applies {
		l.Text, l.number = "", ""
	}
	return l
}
