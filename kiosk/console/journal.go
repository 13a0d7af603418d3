package console

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"roulette/engine/audit"
	"roulette/engine/report"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// journalPage is the event log, the lifetime meters and the audit.
type journalPage struct {
	*Console
	events   list[table.Event]
	auditing bool
	findings *audit.Report
}

func (p *journalPage) draw(f *stage.Frame, r image.Rectangle) {
	main, side := split(f, r, 380, 410)
	p.events.draw(p.Console, f, touch.Card(f, main, "Event log"), listing[table.Event]{
		ask:    func(before int64, limit int) table.Command { return table.Events{Page: pageBefore(before, limit)} },
		items:  func(reply table.Reply) []table.Event { return reply.Events },
		place:  func(event table.Event) int64 { return int64(event.Seq) },
		height: theme.Finger + 2, icon: touch.IconBook, empty: "Nothing has happened yet.",
		row: func(r image.Rectangle, event table.Event) {
			name := fmt.Sprintf("Entry %d", event.Seq)
			origin := when(event.At) + " · " + event.Actor
			r = rowButton(f, r, name, false, func() { p.tell(name, event.Text+"\n\n"+origin) })
			f.Text(f.RightGap(&r, 70), fmt.Sprintf("№ %d", event.Seq), f.Style(theme.Caption, f.Muted).Righted())
			twoLines(f, r, f.Style(theme.Strong, f.Ink).Shorten(event.Text, float64(r.Dx())), origin)
		},
	})

	var check image.Rectangle
	meters := side
	if f.Portrait() {
		check = f.RightGap(&meters, 300)
	} else {
		check = f.BottomGap(&meters, 206)
	}
	drawFacts(f, touch.Card(f, meters, "Lifetime meters"), factsOf(f, report.Meters(p.seen.Desk.Meters, 0, p.seen.Desk.Owed, p.currency())...))
	p.drawAudit(f, touch.Card(f, check, "Audit"))
}

func (p *journalPage) drawAudit(f *stage.Frame, r image.Rectangle) {
	run := touch.Button{Label: "Run an audit", Icon: touch.IconShield, Disabled: p.auditing, Tap: p.audit}
	buttons, body := f.BottomGap(&r, theme.Button), f.Style(theme.Body, f.Muted)
	switch findings := p.findings; {
	case p.auditing:
		f.Paragraph(r, fmt.Sprintf("Replaying %d entries. Play goes on meanwhile.", p.seen.Desk.Entries), body)
	case findings == nil:
		f.Paragraph(r, "Replays the whole journal, and works out every pocket, payout, balance and hash again. Play goes on meanwhile.", body)
	default:
		touch.Button{Label: "Findings", Tap: p.showFindings}.Draw(f, f.RightGap(&buttons, 104))
		if findings.OK {
			f.Text(f.Top(&r, 32), "The journal is sound ✓", f.Style(theme.Heading, f.Good))
			f.Paragraph(r, fmt.Sprintf("Up to entry %d. Rounds: %d, voids: %d, restarts: %d.", findings.Head.Seq, findings.Rounds, findings.Meters.Voids, findings.RestartCount), body)
		} else {
			f.Text(f.Top(&r, 32), "The audit failed ✗", f.Style(theme.Heading, f.Bad))
			f.Paragraph(r, touch.Sentence(findings.Fault), body)
		}
	}
	run.Draw(f, buttons)
}

func (p *journalPage) audit() {
	p.auditing = true
	p.feed.Ask(table.Audit{}, func(reply table.Reply, err error) {
		if p.auditing, p.findings = false, reply.Audit; err != nil {
			p.warn(err)
		}
	})
}

func (p *journalPage) showFindings() {
	var lines []string
	if p.findings.Fault != nil {
		lines = append(lines, touch.Sentence(p.findings.Fault)+" Stop play, change nothing in the data folder, and call the auditor.")
	}
	for _, void := range slices.Backward(p.findings.Voids) {
		lines = append(lines, void.Describe(p.findings.Currency))
	}
	for _, restart := range slices.Backward(p.findings.Restarts) {
		lines = append(lines, restart.Describe(p.findings.Currency))
	}
	if lines == nil {
		lines = []string{"No fault, no void and no restart."}
	}
	p.tell("What the audit found", strings.Join(lines, "\n\n"))
}

// tell shows a text in a dialog, over as many pages as it takes.
func (c *Console) tell(title, text string) {
	const width, lineHeight = 688, 22
	var pager touch.Pager
	var lines []string
	c.dialog = func(f *stage.Frame) {
		style := f.Style(theme.Body, f.Ink)
		if lines == nil {
			lines = style.Wrap(text, float64(f.Px(width-2*theme.Pad-20)))
		}
		r := touch.Dialog(f, title, width, min(640, touch.DialogChrome+(lineHeight+1)*float64(len(lines))+theme.Gap), c.dismiss)
		pager.List(f, r, len(lines), lineHeight, func(i int, row image.Rectangle) { f.Text(row, lines[i], style) })
	}
}
