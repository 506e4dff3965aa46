hearts = Hearts
