# The program answers for its own commands and options; all else is a file.
complete -c roulette -a '(env COMP_LINE=(commandline -cp) roulette)'
