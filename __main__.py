from policies import all_rules, serve

serve(all_rules())
