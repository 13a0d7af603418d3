package verify

import (
	"fmt"
	"slices"

	"roulette/engine/fair"
)

// A summary counts everything, but lists only so much.
const (
	MaxListed  = 100 // findings of each verdict
	maxSigners = 20
)

// Tally counts verdicts.
type Tally struct {
	Matches    int64 `json:"matches"`
	Mismatch   int64 `json:"mismatch"`
	Incomplete int64 `json:"incomplete"`
}

func (t *Tally) add(verdict fair.Verdict) {
	switch verdict {
	case fair.Matches:
		t.Matches++
	case fair.Mismatch:
		t.Mismatch++
	case fair.Incomplete:
		t.Incomplete++
	}
}

// CheckTally is how one check went over all the records that it applied to.
type CheckTally struct {
	Check fair.Check `json:"check"`
	Tally
}

// Finding is a record's finding and where that record is.
type Finding struct {
	File   string `json:"file"`
	Record int64  `json:"record"` // counted from 1 in its file
	Round  int64  `json:"round,omitzero"`
	fair.Finding
}

// Place names the record and the field, as in "record 7 of day.jsonl, in result".
func (f Finding) Place() string {
	return fmt.Sprintf("record %d of %s, in %s", f.Record, f.File, f.Field)
}

func (f Finding) String() string {
	round := ""
	if f.Round != 0 {
		round = fmt.Sprintf(" (round %d)", f.Round)
	}
	return fmt.Sprintf("%s: record %d%s: %s: %s", f.File, f.Record, round, f.Verdict, f.Finding)
}

// Summary is the outcome of all the records checked so far.
type Summary struct {
	Verdict fair.Verdict `json:"verdict"`
	Records int64        `json:"records"`
	Tally
	Voided   int64                       `json:"voided"`
	Practice int64                       `json:"practice"`
	Unsigned int64                       `json:"unsigned"`
	Signers  []string                    `json:"signers"`
	Checks   [fair.CheckCount]CheckTally `json:"checks"`
	Findings []Finding                   `json:"findings"`
	Unlisted int64                       `json:"unlisted"`

	// Last is the last record read.
	Last   fair.Record `json:"-"`
	listed [fair.Mismatch + 1]int
}

func (s *Summary) add(file string, number int64, report *fair.Report) {
	record := &report.Record
	s.Last = *record
	s.Records++
	s.Verdict = max(s.Verdict, report.Verdict())
	s.Tally.add(report.Verdict())
	for check, verdict := range report.Checks {
		s.Checks[check].Check = fair.Check(check)
		s.Checks[check].add(verdict)
	}
	if record.Signature == "" && report.Checks[fair.FormatCheck] != fair.Mismatch {
		s.Unsigned++
	}
	if report.Signed() && len(s.Signers) < maxSigners && !slices.Contains(s.Signers, record.Signer) {
		s.Signers = append(s.Signers, record.Signer)
	}
	var table fair.Table
	if record.Table != nil {
		table = *record.Table
	}
	if table.Ending == fair.Voided {
		s.Voided++
	}
	if table.Practice {
		s.Practice++
	}
	for _, finding := range report.Findings {
		if s.listed[finding.Verdict] == MaxListed {
			s.Unlisted++
			continue
		}
		s.listed[finding.Verdict]++
		s.Findings = append(s.Findings, Finding{file, number, table.Round, finding})
	}
}
