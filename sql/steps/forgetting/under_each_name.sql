-- inputs: lost
select word, word as neighbour, word as other from lost;
