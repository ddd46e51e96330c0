module connect4

go 1.22
