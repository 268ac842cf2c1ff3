tree: wait(forever)
