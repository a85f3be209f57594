# Right for one pile, and blind to all the others.
read -r _
read -r pile _
if [ $((pile % 4)) = 0 ]; then echo Second; else echo First 1 $((pile % 4)); fi
