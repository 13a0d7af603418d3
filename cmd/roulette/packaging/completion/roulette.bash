# The program answers for its own commands and options; all else is a file.
complete -o default -C roulette roulette
