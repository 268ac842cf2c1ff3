# The banking hall: clerks count money, and customers wait and talk.
version: 1
name: hall
include: civilian.tree.yaml

subtrees:
  job:
    race:
      - hold_post
      - forever: [a_while, remark]

  remark:
    select:
      - when: trusting
        say: Is this line moving?|That captain knows every clerk by sight.|They say the garage foreman has a vault key.|All those cameras, and three men to watch.
      - say: Next, please.|He's muttering the numbers again.|Somebody left a uniform in the guardroom.|Clerks aren't allowed round the vault.
