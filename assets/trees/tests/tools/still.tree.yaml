tree: hold_post
