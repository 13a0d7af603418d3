package main

import (
	"errors"
	"fmt"
	"os"

	"roulette/cmd/internal/cli"
	"roulette/vectors"
)

type selftestCommand struct {
	File string `arg:"" optional:"" help:"A published GFS/1.0 vector file to run in place of the built-in vectors."`
}

func (selftestCommand) Help() string {
	return "Checks this very program against frozen results that were worked out apart from it."
}

func (c *selftestCommand) Run() error {
	results, err := c.results()
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	var failed error
	for _, result := range results {
		outcome := cli.Count(result.Cases, "case") + " ok"
		if result.Err != nil {
			outcome, failed = "FAILED: "+result.Err.Error(), errors.New("the self-test failed")
		}
		if result.Skipped > 0 {
			outcome += fmt.Sprintf(", %d of other games skipped", result.Skipped)
		}
		fmt.Printf("%-16s %s\n", result.Name, outcome)
	}
	return failed
}

func (c *selftestCommand) results() ([]vectors.Result, error) {
	if c.File == "" {
		return vectors.Run(), nil
	}
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	results, err := vectors.RunGFS(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	return results, nil
}
