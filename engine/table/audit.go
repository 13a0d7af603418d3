package table

import (
	"roulette/engine/audit"
	"roulette/engine/books"
)

// Audit replays the whole journal and fills the reply's Audit. Play goes on
// meanwhile. It takes time in line with the journal, and stops with its context.
type Audit struct{}

func (Audit) run(c *call) error {
	head, round, ballRuns := c.state.Head, c.books().Round, c.veiled != nil
	c.later = func() error {
		options := audit.Options{Last: head.Seq}
		if ballRuns {
			// The report's totals would give the result away.
			settle, err := c.wallet.Keyed(books.EndKey(round))
			if err != nil {
				return err
			}
			options.Last = settle.Seq - 1
		} else {
			options.Witnesses = []audit.Witness{{Source: "the running table's memory", Entry: head.Seq, Hash: head.Hash}}
		}
		report, err := audit.Run(c.ctx, c.wallet.Reader, options)
		if err == nil {
			c.reply.Audit = &report
		}
		return err
	}
	_, err := c.signedIn()
	return err
}
